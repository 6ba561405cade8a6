// Writes a lesson's scenario as the code blocks and attributes of a post.

import type { ProcessSpec } from '../../trace/spec.ts';
import { say } from '../../trace/words.ts';
import { namedFiles, type Lesson, type Scenario } from '../built.ts';
import { extensionOf, languageOfFile } from '../file-kinds.ts';
import { blockOfData, nameOfBlock, type Block, type BlockProgram, type Role } from './blocks.ts';
import { textOfItem } from './items.ts';
import { nameOfProcess } from './lesson-file.ts';
import { castOf } from './roles.ts';

export interface WrittenBlocks {
  program: BlockProgram;
  /** The files that have gained a first line, which names them. */
  named: string[];
}

function blockOf(path: string, text: string, isEntry: boolean): Block {
  const program = languageOfFile(path);
  if (!program) return blockOfData(path, text);
  const [language] = program.names;
  const name = nameOfBlock({ language, text });
  const isNamed = name ? name === path : isEntry && path === `main.${program.extensions[0]}`;
  return { language, text: isNamed ? text : `${program.comment} ${path}\n${text}` };
}

/** Only scenarios that differ by `SCENARIO` can go into one tag together. */
function scenariosOf({ scenarios }: Lesson): string | undefined {
  const items = scenarios.flatMap(({ title, spec: { stages, plan } }) => {
    const name = stages[0][0].env?.SCENARIO;
    return name ? textOfItem({ name, title: say(title, 'en'), detail: plan }) : [];
  });
  return items.length === scenarios.length ? items.join(', ') : undefined;
}

/** Blocks can run several processes at once only in the first stage, and only of one file. */
function canSay([first, ...later]: ProcessSpec[][]): boolean {
  return first.every(({ file }) => file === first[0].file) && later.every((one) => one.length < 2);
}

/** Nothing, if the scenario runs more than blocks can say. `texts` holds the files, by path. */
export function blocksOfScenario(
  lesson: Lesson,
  { spec, focus, faults, inferPanels, rule }: Scenario,
  texts: Record<string, string>,
): WrittenBlocks | undefined {
  const { setup = [], stages, recover } = spec;
  if (!canSay(stages) || setup.length > 1) return undefined;
  const [processes] = stages;
  const staged = stages.map(([{ file }]) => file);
  const inRole = (role: Role, part?: { file: string }): [string, string][] =>
    part ? [[`${role}.${extensionOf(part.file)}`, texts[part.file]]] : [];
  const started = namedFiles(lesson);
  // A source that is not among the texts has been removed.
  const isListed = (path: string): boolean =>
    Object.hasOwn(texts, path) || Object.hasOwn(lesson.sources, path);
  const files = new Map([
    ...Object.entries(spec.files ?? {}).flatMap(([path, text]): [string, string][] =>
      typeof text === 'string' && !isListed(path) ? [[path, text]] : [],
    ),
    ...inRole('setup', setup[0]),
    ...Object.entries(texts).filter(([path]) => !started.includes(path)),
    ...staged.map((path): [string, string] => [path, texts[path]]),
    ...inRole('recover', recover),
    ...inRole('rule', rule),
  ]);

  const entry = castOf(files).main;
  const blocks = [...files].map(([path, text]) => blockOf(path, text, path === entry));
  const names = processes.map(({ name }, index) => name ?? nameOfProcess(index));
  return {
    program: {
      blocks,
      focus,
      watch: inferPanels?.only?.join(', '),
      processes: processes.length > 1 || processes[0].name ? names.join(', ') : undefined,
      faults: faults.join(', ') || undefined,
      scenarios: scenariosOf(lesson),
      stages: staged.join() === entry ? undefined : staged.join(', '),
    },
    named: [...files].flatMap(([path, text], at) => (blocks[at].text === text ? [] : [path])),
  };
}
