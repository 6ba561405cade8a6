// Runs a lesson's scenarios under Node, each at most once.

import { lazyRuntime } from '../../languages/of-lesson.ts';
import { throwIfRefused } from '../../machine/ends.ts';
import { loadRule } from '../../machine/judge.ts';
import { run, throwIfUnmet } from '../../machine/run.ts';
import { routeOf } from '../../replay/route.ts';
import type { Engine } from '../../trace/engine.ts';
import { outcomeOf } from '../../trace/outcome-of.ts';
import { EngineError } from '../../trace/problem.ts';
import type { RunSpec } from '../../trace/spec.ts';
import type { Trace } from '../../trace/trace.ts';
import { watchedIn, type Scenario } from '../built.ts';
import type { LoadedLesson } from '../load/lesson.ts';
import { fieldOf } from '../load/runnables.ts';
import { CourseError, type Mistake } from '../mistakes.ts';
import type { Expectation } from '../schema.ts';
import { differences, type Difference } from './expect.ts';

export interface ScenarioRunner {
  /** Throws a `CourseError` when the scenario cannot be run. */
  trace(scenario: Scenario): Promise<Trace>;
  /** The same under another plan. `blame` says where that plan was written. */
  replan(scenario: Scenario, plan: string, blame: (message: string) => Mistake): Promise<Trace>;
  compare(scenario: Scenario, expected: Expectation): Promise<Difference[]>;
}

/** Finds the place of an engine's error, by its code. */
type BlameRun = (message: string, code?: string) => Mistake;

async function blaming<T>(fault: BlameRun, job: () => Promise<T>): Promise<T> {
  try {
    return await job();
  } catch (error) {
    if (!(error instanceof EngineError)) throw error;
    throw new CourseError([fault(error.message, error.problem.code)]);
  }
}

/** A caller that needs the scenarios' values too passes its `engine`, whose recordings then serve both. */
export function runnerOf(
  { program, written, runs, blame }: LoadedLesson,
  engine?: Engine,
): ScenarioRunner {
  const runtime = lazyRuntime(program);
  const traces = new Map<Scenario, Promise<Trace>>();

  function attempt(spec: RunSpec, fault: BlameRun): Promise<Trace> {
    return blaming(fault, async () => {
      const result = await run(await runtime(), spec);
      throwIfRefused(result);
      return result;
    });
  }

  function blameRun(scenario: Scenario): BlameRun {
    const { runnable } = runs.find((one) => one.scenario === scenario)!;
    return (message, code) => {
      if (code === 'bad_rule') return blame(fieldOf(runnable, 'rule'), message);
      return blame(code === 'bad_plan' ? [...runnable.field, 'plan'] : runnable.field, message);
    };
  }

  /** A run that never ends is a mistake, unless it is what the scenario is there to show. */
  function failOnLimit(scenario: Scenario, { processes }: Trace): void {
    const stated = written.scenarios[runs.findIndex((one) => one.scenario === scenario)]?.expect;
    const [error] = processes.flatMap(({ end }) => (end.kind === 'limit' ? end.error : []));
    if (!error || !stated || stated.ends?.includes('limit')) return;
    const place = error.file && error.line ? ` at ${error.file}:${error.line}` : '';
    const message = `The run meets a limit${place}. ${error.message} Is there an endless loop?`;
    throw new CourseError([blameRun(scenario)(message)]);
  }

  /** A figure asks the rule about every run that it shows, so a rule that fails is a mistake too. */
  async function judgedRun(scenario: Scenario): Promise<Trace> {
    const { spec, rule } = scenario;
    const result = engine
      ? (await engine.record(spec, watchedIn(scenario), rule?.file)).trace
      : await run(await runtime(), spec);
    throwIfUnmet(result);
    throwIfRefused(result);
    failOnLimit(scenario, result);
    if (rule && !engine)
      (await loadRule(await runtime(), rule.file, undefined, spec.project))(outcomeOf(result));
    return result;
  }

  async function showable(scenario: Scenario): Promise<Trace> {
    const result = await blaming(blameRun(scenario), () => judgedRun(scenario));
    const { start, final } = routeOf(result, scenario.focus);
    if (start < final) return result;
    const [error] = result.processes.flatMap(({ end }) => ('error' in end ? end.error : []));
    const message =
      error?.message ?? 'This runs no statement. Add a call to the code that is to be shown.';
    throw new CourseError([blameRun(scenario)(message)]);
  }

  function trace(scenario: Scenario): Promise<Trace> {
    if (!traces.has(scenario)) traces.set(scenario, showable(scenario));
    return traces.get(scenario)!;
  }

  return {
    trace,
    replan: (scenario, plan, fault) => attempt({ ...scenario.spec, plan }, fault),
    async compare(scenario, expected) {
      const { project, files, setup } = scenario.spec;
      const result = await trace(scenario);
      const before =
        expected.unchanged &&
        (await attempt({ project, files, setup, stages: [] }, blameRun(scenario)));
      return differences(expected, result, before?.files ?? {});
    },
  };
}
