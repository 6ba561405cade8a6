// Makes a lesson of a post's code blocks, as a build does of a lesson's folder.

import type { Lesson } from '../built.ts';
import { runnablesOf, scenarioOf } from '../load/runnables.ts';
import type { BlockProgram } from './blocks.ts';
import { filesOf } from './files.ts';
import { lessonFileOf } from './lesson-file.ts';

/** Throws a `BlockMistake`. Its sources have no colours. */
export function lessonOfBlocks(program: BlockProgram): Lesson {
  const files = filesOf(program.blocks);
  const written = lessonFileOf(files, program);
  const pathOf = (file: string): string => file;
  const textOf = (file: string): string => files.get(file)!;
  const sources = [...files].map(([path, text]) => [path, { text, tokens: [] }]);
  return {
    id: 'figure',
    title: written.title,
    languages: [],
    scenarios: runnablesOf(written).map((one) => scenarioOf(one, written, pathOf, textOf)),
    sources: Object.fromEntries(sources),
  };
}
