// A program as the code blocks of a post, and the blocks that a lesson's scenario comes to.

import { isPython } from '../../python/files.ts';
import type { Lesson, Scenario } from '../built.ts';
import { extensionOf, isFileName, languageOfFile, PROGRAM_LANGUAGES } from '../file-kinds.ts';

export interface Block {
  /** What the block calls its language, if it says. */
  language?: string;
  text: string;
}

/** The attributes that say how blocks are run and shown. Each but the first is a comma list. */
export const BLOCK_OPTIONS = ['focus', 'watch', 'processes', 'faults'] as const;

export type BlockProgram = { blocks: Block[] } & {
  [Option in (typeof BLOCK_OPTIONS)[number]]?: string;
};

export const ENTRY = 'main';
export const SETUP = 'setup';

/** One word in a comment of any common kind. */
const NAME_LINE = /^[ \t]*(?:\/\/|#|--|;|\/\*|<!--)[ \t]*(\S+?)[ \t]*(?:\*\/|-->)?[ \t]*(?:\n|$)/;

/** Nothing for a block of data. */
export function languageOfBlock({ language }: Block): (typeof PROGRAM_LANGUAGES)[0] | undefined {
  return PROGRAM_LANGUAGES.find(({ names }) => !language || names.includes(language.toLowerCase()));
}

/** The file that the block's first line names. In code, `// TODO` is a comment and no name. */
export function nameOfBlock(block: Block): string | undefined {
  const name = NAME_LINE.exec(block.text)?.[1].replace(/^\.\//, '');
  if (!name || !isFileName(name)) return undefined;
  const language = languageOfBlock(block);
  if (!language || languageOfFile(name)) return name;
  if (name === SETUP) return `${SETUP}.${language.extensions[0]}`;
  const extension = extensionOf(name);
  return (block.language ? extension === 'json' : extension) ? name : undefined;
}

export function hasPythonBlock({ blocks }: BlockProgram): boolean {
  const pathOf = (block: Block): string =>
    nameOfBlock(block) ?? `${ENTRY}.${languageOfBlock(block)?.extensions[0]}`;
  return blocks.map(pathOf).some(isPython);
}

export function withoutNameLine(text: string): string {
  return text.replace(NAME_LINE, '');
}

export function isSetup(path: string): boolean {
  return languageOfFile(path) !== undefined && path === `${SETUP}.${extensionOf(path)}`;
}

function blockOf(path: string, text: string, isEntry: boolean): Block {
  const program = languageOfFile(path);
  const language = program?.names[0] ?? (extensionOf(path) || 'text');
  const name = nameOfBlock({ language, text });
  const isNamed = name ? name === path : isEntry && path === `${ENTRY}.${program?.extensions[0]}`;
  if (program && isNamed) return { language, text };
  return {
    language,
    text: `${program?.comment ?? (language === 'json' ? '//' : '#')} ${path}\n${text}`,
  };
}

/** The files that a lesson's scenarios name. Without one of them a scenario could not start. */
export function namedFiles({ scenarios }: Lesson): string[] {
  return scenarios.flatMap(({ spec: { setup = [], stages, recover }, rule }) =>
    [...setup, ...stages.flat(), recover, rule].flatMap((named) => named?.file ?? []),
  );
}

export interface WrittenBlocks {
  program: BlockProgram;
  /** The files that have gained a first line, which names them. */
  named: string[];
}

/** Nothing, if the scenario runs more than blocks can say. `texts` holds the files, by path. */
export function blocksOfScenario(
  lesson: Lesson,
  { spec, focus, faults, inferPanels }: Scenario,
  texts: Record<string, string>,
): WrittenBlocks | undefined {
  const { setup = [], stages } = spec;
  const [processes] = stages;
  const entry = processes[0].file;
  const isOneFile = stages.length === 1 && processes.every(({ file }) => file === entry);
  if (!isOneFile || setup.length > 1) return undefined;

  const started = namedFiles(lesson);
  const data = Object.entries(spec.files ?? {}).filter(([path]) => !Object.hasOwn(texts, path));
  const files = [
    ...data.flatMap(([path, text]) => (typeof text === 'string' ? [[path, text]] : [])),
    ...setup.map(({ file }) => [`${SETUP}.${extensionOf(file)}`, texts[file]]),
    ...Object.entries(texts).filter(([path]) => !started.includes(path)),
    [entry, texts[entry]],
  ];
  const blocks = files.map(([path, text]) => blockOf(path, text, path === entry));
  const names = processes.map(({ name }, index) => name ?? nameOfProcess(index));
  return {
    program: {
      blocks,
      focus,
      watch: inferPanels?.only?.join(', '),
      processes: processes.length > 1 ? names.join(', ') : undefined,
      faults: faults.join(', ') || undefined,
    },
    named: files.flatMap(([path, text], at) => (blocks[at].text === text ? [] : [path])),
  };
}

export function nameOfProcess(index: number): string {
  return String.fromCharCode('A'.charCodeAt(0) + index);
}
