// The things in lesson.json that run (scenarios, trials and operations), in one shape.

import type { ProcessSpec, RunSpec } from '../../trace/spec.ts';
import type { Scenario } from '../built.ts';
import type { Field } from '../mistakes.ts';
import type { LessonFile } from '../schema.ts';

type WrittenScenario = LessonFile['scenarios'][number];
type WrittenProcess = NonNullable<WrittenScenario['recover']>;

/** A scenario, a trial or an operation, and where lesson.json has it. */
export interface Runnable extends Omit<WrittenScenario, 'expect'> {
  kind: 'scenario' | 'trial' | 'operation';
  field: Field;
}

/** Turns a path as the author wrote it, in that field, into something else. */
type MapFile<T> = (file: string, field: Field) => T;

export function runnablesOf({ scenarios, challenge, ownFiles }: LessonFile): Runnable[] {
  const operations = ownFiles?.operations.map((one) => ({ ...one, stages: [one.file] }));
  const mark = (
    list: Omit<WrittenScenario, 'expect'>[] | undefined,
    kind: Runnable['kind'],
    ...field: Field
  ): Runnable[] => list?.map((one, index) => ({ ...one, kind, field: [...field, index] })) ?? [];
  return [
    ...mark(scenarios, 'scenario', 'scenarios'),
    ...mark(challenge?.trials, 'trial', 'challenge', 'trials'),
    ...mark(operations, 'operation', 'ownFiles', 'operations'),
  ];
}

/** The field that gives a setting: the runnable's own, or else the lesson's. */
export function fieldOf(runnable: Runnable, key: keyof Runnable & keyof LessonFile): Field {
  return runnable[key] === undefined ? [key] : [...runnable.field, key];
}

/** A reader's own files are no subject for the lesson's rule. */
export function ruleOf(runnable: Runnable, written: LessonFile): Runnable['rule'] {
  return runnable.rule ?? (runnable.kind === 'operation' ? undefined : written.rule);
}

export function specOf(
  runnable: Runnable,
  written: LessonFile,
  modulePath: MapFile<string>,
  fileText: MapFile<string>,
): RunSpec {
  const { files, setup, stages, plan, recover = written.recover } = runnable;
  const at = (...rest: Field): Field => [...runnable.field, ...rest];
  const process = (given: WrittenProcess, field: Field): ProcessSpec =>
    typeof given === 'string'
      ? { file: modulePath(given, field) }
      : { ...given, file: modulePath(given.file, [...field, 'file']) };
  const stageField = (index: number): Field =>
    runnable.kind === 'operation' ? at('file') : at('stages', index);

  return {
    files:
      files &&
      Object.fromEntries(
        Object.entries(files).map(([path, file]) => [path, fileText(file, at('files', path))]),
      ),
    setup: setup?.map((one, index) => process(one, at('setup', index))),
    stages: stages.map((stage, index) =>
      Array.isArray(stage)
        ? stage.map((one, lane) => process(one, at('stages', index, lane)))
        : [process(stage, stageField(index))],
    ),
    recover: recover === undefined ? undefined : process(recover, fieldOf(runnable, 'recover')),
    plan,
  };
}

/** Fills in what a scenario takes from its lesson, but for the captions, which need the code. */
export function scenarioOf(
  runnable: Runnable,
  written: LessonFile,
  modulePath: (file: string) => string,
  fileText: (file: string) => string,
): Scenario {
  const { id, title, focus = written.focus, manual = false } = runnable;
  const { faults = written.faults ?? [], maxFaults = written.maxFaults } = runnable;
  const { panels = [], watch } = runnable.panels || runnable.watch ? runnable : written;
  const rule = ruleOf(runnable, written);
  return {
    id,
    title,
    spec: specOf(runnable, written, modulePath, fileText),
    focus,
    ...(watch || panels === 'auto' ? { panels: [], inferPanels: { only: watch } } : { panels }),
    captions: [],
    rule: rule && { ...rule, file: modulePath(rule.file) },
    faults,
    maxFaults,
    manual,
  };
}
