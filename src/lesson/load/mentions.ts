// The files that a lesson.json names, and what is made of them.

import type { Notice } from '../../javascript/notices.ts';
import { SOURCE_FILE } from '../../javascript/from-disk.ts';
import type { LessonProgram } from '../../languages/of-lesson.ts';
import type { RunSpec } from '../../trace/spec.ts';
import type { Source } from '../built.ts';
import type { Field } from '../mistakes.ts';
import type { LessonFile } from '../schema.ts';
import type { Code } from './captions.ts';
import { fieldOf, ruleOf, runnablesOf, specOf } from './runnables.ts';

export interface Modules {
  program: LessonProgram;
  /** The same, with the challenge's solution in place of its broken code. */
  solved?: LessonProgram;
  sources: Record<string, Source>;
  /** The notices of the packages that it uses, as Markdown. Empty if it uses none. */
  licenses: Notice[];
  /** The real paths of the files that it holds as data. */
  dataFiles: string[];
  /** These two take a file as lesson.json names it. */
  pathOf(file: string): string;
  textOf(file: string): string;
  /** What a run can step through. */
  codeOf(spec: RunSpec, focus: string | undefined): Code;
}

/** A file that lesson.json names. A `script` lies on the disk, where a program can start it. */
export interface Mention {
  file: string;
  field: Field;
  use: 'module' | 'rule' | 'script' | 'text';
}

export function mentionsIn(written: LessonFile): Mention[] {
  const mentions: Mention[] = [];
  const noteAs =
    (use: Mention['use']) =>
    (file: string, field: Field): string => (mentions.push({ file, field, use }), file);
  const onDisk = (file: string, field: Field): string =>
    noteAs(SOURCE_FILE.test(`${field.at(-1)}`) ? 'script' : 'text')(file, field);

  for (const runnable of runnablesOf(written)) {
    specOf(runnable, written, noteAs('module'), onDisk);
    const rule = ruleOf(runnable, written);
    if (rule) noteAs('rule')(rule.file, [...fieldOf(runnable, 'rule'), 'file']);
  }
  if (written.challenge) {
    noteAs('module')(written.challenge.file, ['challenge', 'file']);
    noteAs('text')(written.challenge.solution, ['challenge', 'solution']);
  }
  return mentions;
}
