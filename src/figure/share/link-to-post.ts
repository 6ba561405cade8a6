// Makes a link to the first figure in a post's Markdown.

import { BlockMistake } from '../../lesson/post/blocks.ts';
import { filesOf } from '../../lesson/post/files.ts';
import { lessonFileOf } from '../../lesson/post/lesson-file.ts';
import { figuresIn } from '../../lesson/post/markdown.ts';
import type { Language } from '../../trace/words.ts';
import { iframeUrl } from './snippets.ts';
import { SHARE_WORDS } from './words.ts';
import { writeLink } from './write-link.ts';

export async function linkToPost(
  markdown: string,
  course: URL,
  language: Language,
): Promise<{ href?: string; trouble?: string }> {
  const words = SHARE_WORDS[language];
  const [figure] = figuresIn(markdown);
  if (!figure) return { trouble: words.noFigure };
  const { program, attributes } = figure;
  try {
    lessonFileOf(filesOf(program.blocks), program);
  } catch (thrown) {
    if (thrown instanceof BlockMistake) return { trouble: thrown.words[language] };
    throw thrown;
  }
  const [scenario, plan, at] = ['scenario', 'plan', 'at'].map(
    (name) => attributes[name] || undefined,
  );
  const step = /^\d{1,9}$/.test(attributes.step) ? Number(attributes.step) : undefined;
  const hash = await writeLink({ program, scenario, plan, at, step }, {});
  if (!hash) return { trouble: words.tooLarge };
  return { href: iframeUrl({ course, language, compact: 'compact' in attributes, hash }) };
}
