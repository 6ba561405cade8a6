// A program as the code blocks of a post, and the name that each block gives itself.

import type { Language } from '../../trace/words.ts';
import { extensionOf, isFileName, languageOfFile, PROGRAM_LANGUAGES } from '../file-kinds.ts';

export interface Block {
  /** What the block calls its language, if it says. */
  language?: string;
  text: string;
}

/** The attributes that say how blocks are run and shown. Each but the first is a comma list. */
export const BLOCK_OPTIONS = [
  'focus',
  'watch',
  'processes',
  'faults',
  'scenarios',
  'stages',
] as const;

export type BlockOptions = { [Option in (typeof BLOCK_OPTIONS)[number]]?: string };
export type BlockProgram = BlockOptions & { blocks: Block[] };

export class BlockMistake extends Error {
  readonly words: Record<Language, string>;

  constructor(words: Record<Language, string>) {
    super(words.en);
    this.words = words;
  }
}

/** A block with one of these names has that part to play. */
export const ROLES = ['setup', 'main', 'recover', 'rule'] as const;
export type Role = (typeof ROLES)[number];

/** One word in a comment of any common kind, and perhaps how many line breaks end the file. */
const NAME_LINE =
  /^[ \t]*(?:\/\/|#|--|;|\/\*|<!--)[ \t]*(\S+?)(?: +newlines=(\d{1,4}))?[ \t]*(?:\*\/|-->)?[ \t]*(?:\n|$)/;

/** Nothing for what highlighters call a block that has no language. */
export function languageNamed(name = 'none'): string | undefined {
  return ['plaintext', 'plain', 'undefined', 'none'].includes(name) ? undefined : name;
}

/** Nothing for a block of data. */
export function languageOfBlock({ language }: Block): (typeof PROGRAM_LANGUAGES)[0] | undefined {
  return PROGRAM_LANGUAGES.find(({ names }) => !language || names.includes(language.toLowerCase()));
}

/** The role that a first line such as `// recover` gives, which cannot be meant as a module's name. */
export function statedRole(text: string): Role | undefined {
  return ROLES.find((role) => role === NAME_LINE.exec(text)?.[1]);
}

/** The file that the block's first line names. In code, `// TODO` is a comment and no name. */
export function nameOfBlock(block: Block): string | undefined {
  const name = NAME_LINE.exec(block.text)?.[1].replace(/^\.\//, '');
  if (!name || !isFileName(name)) return undefined;
  const language = languageOfBlock(block);
  if (!language || languageOfFile(name)) return name;
  if (statedRole(block.text)) return `${name}.${language.extensions[0]}`;
  const extension = extensionOf(name);
  return (block.language ? extension === 'json' : extension) ? name : undefined;
}

/** A program that has no name is the entry. */
export function pathOfBlock(block: Block): string {
  return nameOfBlock(block) ?? `main.${languageOfBlock(block)?.extensions[0]}`;
}

export function withoutNameLine(text: string): string {
  return text.replace(NAME_LINE, '');
}

/** Markdown cannot say how a block ends, so the name line does where that is not as usual. */
export function textOfData(block: string): string {
  const body = withoutNameLine(block);
  const newlines = NAME_LINE.exec(block)?.[2];
  return newlines ? body.replace(/\n$/, '') + '\n'.repeat(Number(newlines)) : body;
}

export function blockOfData(path: string, text: string): Block {
  const language = extensionOf(path) || 'text';
  let end = text.length;
  while (text[end - 1] === '\n') end--;
  const newlines = text.length - end;
  const ending = newlines === (end > 0 ? 1 : 0) ? '' : ` newlines=${newlines}`;
  return { language, text: `${language === 'json' ? '//' : '#'} ${path}${ending}\n${text}` };
}
