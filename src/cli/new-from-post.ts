// `stepboard new --from POST.md`: writes a lesson for each figure that a post makes of code blocks.

import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { blamingFile } from '../lesson/around-file.ts';
import { createReader } from '../lesson/load/reader.ts';
import { BlockMistake } from '../lesson/post/blocks.ts';
import { draftOfFigure, withResults } from '../lesson/post/draft.ts';
import { figuresIn } from '../lesson/post/markdown.ts';
import type { LessonFile } from '../lesson/schema.ts';

type Draft = ReturnType<typeof draftOfFigure>;

export function isPost(file: string): boolean {
  return /\.(md|markdown|mdx)$/i.test(file);
}

export function draftsIn(post: string): Draft[] {
  const markdown = createReader().text(post);
  if (markdown === undefined) throw new Error(`Cannot find ${post}.`);
  const drafts = figuresIn(markdown).map((figure, index) => {
    const refusal = (why: string): Error => new Error(`${post}, figure ${index + 1}: ${why}`);
    let draft: Draft;
    try {
      draft = draftOfFigure(figure);
    } catch (thrown) {
      throw thrown instanceof BlockMistake ? refusal(thrown.message) : thrown;
    }
    if (draft.files.has('lesson.json')) throw refusal('Give lesson.json another name.');
    return draft;
  });
  if (drafts.length > 0) return drafts;
  throw new Error(
    `${post} has no <step-board> around code blocks, with a blank line after the tag.`,
  );
}

/** Writes each draft's code into its folder, and runs it there. If one fails, nothing is left. */
export async function writeDrafts(
  post: string,
  drafts: Draft[],
  folders: string[],
): Promise<LessonFile[]> {
  const made: (string | undefined)[] = [];
  const lessons: LessonFile[] = [];
  try {
    for (const [index, { files, lesson }] of drafts.entries()) {
      const folder = folders[index];
      for (const [name, text] of files) {
        made.push(mkdirSync(dirname(join(folder, name)), { recursive: true }));
        writeFileSync(join(folder, name), text, { flag: 'wx' });
      }
      const titled = { ...lesson, title: basename(folder) };
      lessons.push(await blamingFile(post, folder, () => withResults(titled, folder)));
    }
    return lessons;
  } catch (thrown) {
    for (const folder of made) if (folder) rmSync(folder, { recursive: true, force: true });
    throw thrown;
  }
}
