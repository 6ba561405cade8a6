// The lesson.json that a post's files and attributes are short for.

import { LIMITS } from '../../trace/limits.ts';
import { FAULT_KINDS, type FaultKind } from '../../trace/faults.ts';
import type { ProcessSpec } from '../../trace/spec.ts';
import { CHALLENGE } from '../built.ts';
import { extensionOf, languageOfFile, PROGRAM_LANGUAGES } from '../file-kinds.ts';
import type { LessonFile } from '../schema.ts';
import { BLOCK_OPTIONS, BlockMistake, type BlockOptions } from './blocks.ts';
import { itemOf, listOf, type Item } from './items.ts';
import { castOf, titleOfRule, type Files } from './roles.ts';

type WrittenScenario = LessonFile['scenarios'][number];

/** More would not fit a figure, and a link can hold any number. */
const MOST_ITEMS = 24;

function checkLengths(options: BlockOptions): void {
  const long = BLOCK_OPTIONS.find((name) => listOf(options[name]).length > MOST_ITEMS);
  if (!long) return;
  throw new BlockMistake({
    en: `${long} can have at most ${MOST_ITEMS} items.`,
    zh: `${long} 最多只能有 ${MOST_ITEMS} 项。`,
  });
}

export function nameOfProcess(index: number): string {
  return String.fromCharCode('A'.charCodeAt(0) + index);
}

/** Each process of several is told its index, as its first argument. */
function processesOf(file: string, wanted = '1'): ProcessSpec[] {
  const given = /^\s*\d+\s*$/.test(wanted) ? undefined : listOf(wanted);
  const length = given?.length ?? Number(wanted);
  if (length < 1 || length > LIMITS.processes) {
    throw new BlockMistake({
      en: `processes="${wanted}": give a number from 1 to ${LIMITS.processes}, or that many names.`,
      zh: `processes="${wanted}"：请写 1 到 ${LIMITS.processes} 之间的数字，或者同样多的名字。`,
    });
  }
  if (length === 1) return [given ? { file, name: given[0] } : { file }];
  return Array.from({ length }, (_, index) => ({
    file,
    name: given?.[index] ?? nameOfProcess(index),
    args: [`${index}`],
  }));
}

function faultsOf(list?: string): FaultKind[] | undefined {
  if (list === undefined) return undefined;
  const unknown = listOf(list).find((name) => !FAULT_KINDS.some((kind) => kind === name));
  if (unknown === undefined) return FAULT_KINDS.filter((kind) => listOf(list).includes(kind));
  throw new BlockMistake({
    en: `“${unknown}” is not a kind of fault. Choose from: ${FAULT_KINDS.join(', ')}.`,
    zh: `“${unknown}”不是故障的种类。可选：${FAULT_KINDS.join('、')}。`,
  });
}

/** A stage names a block, with or without its extension. `main` is the entry, whatever its name. */
function stagesOf(
  files: Files,
  entry: string,
  { stages, processes }: BlockOptions,
): ProcessSpec[][] {
  const programs = [...files.keys()].filter((path) => languageOfFile(path));
  const [first = 'main', ...later] = listOf(stages);
  function fileOf(name: string): string {
    if (name === 'main') return entry;
    const found = programs.find((path) => [name, `${name}.${extensionOf(path)}`].includes(path));
    if (found) return found;
    throw new BlockMistake({
      en: `stages: no code block is named “${name}”. Choose from: ${programs.join(', ')}.`,
      zh: `stages：没有叫“${name}”的代码块。可选：${programs.join('、')}。`,
    });
  }
  return [processesOf(fileOf(first), processes), ...later.map((name) => [{ file: fileOf(name) }])];
}

/** Its name, or else its title, as far as either makes an id that is free. */
function idOf({ name, title = '' }: Item, taken: string[]): string {
  const ids = [name, title].map((words) => words.toLowerCase().replace(/\s+/g, '-'));
  const isFree = (id: string): boolean => id !== CHALLENGE && !taken.includes(id);
  const found = ids.find((id) => /^[a-z][a-z0-9_-]*$/.test(id) && isFree(id));
  if (found) return found;
  let number = taken.length + 1;
  while (!isFree(`scenario-${number}`)) number++;
  return `scenario-${number}`;
}

function checkNames(items: Item[]): void {
  const titles = items.map(({ name, title = name }) => title);
  const twice = titles.find((title, index) => titles.indexOf(title) < index);
  if (twice === undefined && items.every(({ name }) => name)) return;
  const example = 'ready, ready (Failed replace): 0.rename=EIO';
  throw new BlockMistake({
    en: `Each scenario needs a name, and a title of its own if it shares that, as in “${example}”.`,
    zh: `每个场景都需要名字；同名的场景要用标题区分，例如“${example}”。`,
  });
}

/** It names each file by the path that the file has in `files`. Throws a `BlockMistake`. */
export function lessonFileOf(files: Files, options: BlockOptions): LessonFile {
  checkLengths(options);
  const { setup, main, recover, rule } = castOf(files);
  if (!main) {
    const names = PROGRAM_LANGUAGES.map(({ names }) => names[0]);
    throw new BlockMistake({
      en: `No code block is a program to run. Mark one as ${names.join(' or ')}.`,
      zh: `没有可以运行的代码块。请把其中一个标为 ${names.join(' 或 ')}。`,
    });
  }
  const stages = stagesOf(files, main, options);
  const data = [...files.keys()].filter((path) => !languageOfFile(path));

  function scenarioOf(id: string, title: string, item?: Item): WrittenScenario {
    const told = (process: ProcessSpec): ProcessSpec | string => {
      if (item) return { ...process, env: { SCENARIO: item.name } };
      return process.name ? process : process.file;
    };
    return {
      id,
      title,
      files: data.length > 0 ? Object.fromEntries(data.map((path) => [path, path])) : undefined,
      setup: setup ? [told({ file: setup })] : undefined,
      stages: stages.map((stage) => (stage.length > 1 ? stage.map(told) : told(stage[0]))),
      recover: recover && told({ file: recover }),
      plan: item?.detail,
      expect: {},
    };
  }

  const items = listOf(options.scenarios).map(itemOf);
  checkNames(items);
  const scenarios: WrittenScenario[] = [];
  for (const item of items) {
    const taken = scenarios.map(({ id }) => id);
    scenarios.push(scenarioOf(idOf(item, taken), item.title ?? item.name, item));
  }
  const watch = listOf(options.watch);
  return {
    version: 1,
    title: main,
    focus: options.focus,
    ...(watch.length > 0 ? { watch } : { panels: 'auto' }),
    rule: rule ? { file: rule, title: titleOfRule(files.get(rule)!) } : undefined,
    faults: faultsOf(options.faults),
    scenarios: items.length > 0 ? scenarios : [scenarioOf('run', main)],
  };
}
