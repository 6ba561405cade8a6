// Makes a lesson of a post's code blocks: the same data that a build makes of a lesson's folder.

import { isPython } from '../../python/files.ts';
import { LIMITS } from '../../trace/limits.ts';
import { FAULT_KINDS, type FaultKind } from '../../trace/outcome.ts';
import type { ProcessSpec } from '../../trace/spec.ts';
import type { Language } from '../../trace/words.ts';
import { ENTRY, isSetup, languageOfBlock, nameOfBlock, nameOfProcess } from './blocks.ts';
import { withoutNameLine, type Block, type BlockProgram } from './blocks.ts';
import type { Lesson, Scenario } from '../built.ts';
import { languageOfFile, PROGRAM_LANGUAGES } from '../file-kinds.ts';
import { highlight, type Grammar } from '../highlight.ts';

export class BlockMistake extends Error {
  constructor(readonly words: Record<Language, string>) {
    super(words.en);
  }
}

function listOf(text = ''): string[] {
  return text.split(/[,，]/).flatMap((item) => item.trim() || []);
}

/** By path, in the order of the blocks. A program keeps its first line, so its numbers hold. */
function filesOf(blocks: Block[]): Map<string, string> {
  const files = new Map<string, string>();
  blocks.forEach((written, index) => {
    const clean = written.text.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n');
    // Highlighters do not agree on whether a block ends in a line break.
    const block = { ...written, text: clean.replace(/\n*$/, '\n') };
    const extension = languageOfBlock(block)?.extensions[0];
    const name = nameOfBlock(block);
    const path = name ?? `${ENTRY}.${extension}`;
    const isLastProgram = extension && !blocks.slice(index + 1).some(isProgram);
    if (!name && !isLastProgram) {
      const example = extension
        ? `${languageOfBlock(block)!.comment} helper.${extension}`
        : '// data.json';
      throw new BlockMistake({
        en: `Code block ${index + 1} needs a name. Start it with a comment such as “${example}”.`,
        zh: `第 ${index + 1} 个代码块需要一个文件名。请在第一行写上注释，例如“${example}”。`,
      });
    }
    if (files.has(path)) {
      throw new BlockMistake({
        en: `Two code blocks are named ${path}.`,
        zh: `有两个代码块都叫 ${path}。`,
      });
    }
    files.set(path, languageOfFile(path) ? block.text : withoutNameLine(block.text));
  });
  return files;
}

function isProgram(block: Block): boolean {
  const name = nameOfBlock(block);
  return Boolean(name ? languageOfFile(name) && !isSetup(name) : languageOfBlock(block));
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
  if (length === 1) return [{ file, name: given?.[0] }];
  return Array.from({ length }, (_, index) => ({
    file,
    name: given?.[index] ?? nameOfProcess(index),
    args: [`${index}`],
  }));
}

function faultsOf(list?: string): FaultKind[] {
  const unknown = listOf(list).find((name) => !FAULT_KINDS.some((kind) => kind === name));
  if (unknown === undefined) return FAULT_KINDS.filter((kind) => listOf(list).includes(kind));
  throw new BlockMistake({
    en: `“${unknown}” is not a kind of fault. Choose from: ${FAULT_KINDS.join(', ')}.`,
    zh: `“${unknown}”不是故障的种类。可选：${FAULT_KINDS.join('、')}。`,
  });
}

/** Throws a `BlockMistake`. `grammar` is that of the blocks' language. */
export function lessonOfBlocks(
  { blocks, focus, watch, processes, faults }: BlockProgram,
  grammar?: Grammar,
): Lesson {
  const files = [...filesOf(blocks)];
  const programs = files.map(([path]) => path).filter((path) => languageOfFile(path));
  const entry = programs.findLast((path) => !isSetup(path));
  if (!entry) {
    const names = PROGRAM_LANGUAGES.map(({ names }) => names[0]);
    throw new BlockMistake({
      en: `No code block is a program to run. Mark one as ${names.join(' or ')}.`,
      zh: `没有可以运行的代码块。请把其中一个标为 ${names.join(' 或 ')}。`,
    });
  }
  const foreign = programs.find((path) => isPython(path) !== isPython(entry));
  if (foreign) {
    throw new BlockMistake({
      en: `${foreign} and ${entry} are in different languages. Write all of a figure's code in one.`,
      zh: `${foreign} 和 ${entry} 用的不是同一种语言。同一张图里的代码请用同一种语言来写。`,
    });
  }
  const scenario: Scenario = {
    id: 'run',
    title: entry,
    spec: {
      files: Object.fromEntries(files.filter(([path]) => !programs.includes(path))),
      setup: programs.filter(isSetup).map((file) => ({ file })),
      stages: [processesOf(entry, processes)],
    },
    focus,
    panels: [],
    inferPanels: { only: watch ? listOf(watch) : undefined },
    captions: [],
    faults: faultsOf(faults),
    manual: false,
  };
  const sources = files.map(([path, text]) => [
    path,
    programs.includes(path) ? highlight(text, grammar) : { text, tokens: [] },
  ]);
  return {
    id: 'figure',
    title: entry,
    languages: [],
    scenarios: [scenario],
    sources: Object.fromEntries(sources),
  };
}
