// Loads a rule, and asks it about each outcome.

import { complaintIn } from '../trace/complaint.ts';
import type { Outcome } from '../trace/outcome.ts';
import { EngineError, toProblem } from '../trace/problem.ts';
import type { RunSpec } from '../trace/spec.ts';
import type { Words } from '../trace/words.ts';
import { pathOnDisk, readingThrough } from './project.ts';
import type { Runtime } from './runtime.ts';

export interface Judgement {
  complaint?: Words;
  /** The files that the rule looked at, unless it may have looked at any. */
  paths?: string[];
}

/** A copy of the outcome that notes which files are looked at. A search tears only those. */
export function shownToRule(
  given: Outcome,
  project?: RunSpec['project'],
): { outcome: Outcome; pathsRead(): string[] | undefined } {
  const outcome = readingThrough(structuredClone(given), project);
  const paths = new Set<string>();
  let seesAll = false;
  const look = (path: string | symbol): unknown =>
    typeof path === 'string' && paths.add(pathOnDisk(path, project));
  const watcher: ProxyHandler<Record<string, string>> = {
    get: (files, path) => (look(path), Reflect.get(files, path)),
    has: (files, path) => (look(path), Reflect.has(files, path)),
    getOwnPropertyDescriptor: (files, path) => (
      look(path),
      Reflect.getOwnPropertyDescriptor(files, path)
    ),
    ownKeys: (files) => ((seesAll = true), Reflect.ownKeys(files)),
  };
  for (const field of ['files', 'bytes', 'links'] as const)
    outcome[field] = new Proxy(outcome[field], watcher);
  for (const field of ['folders', 'removed'] as const) {
    const list = outcome[field];
    if (list) Object.defineProperty(outcome, field, { get: () => ((seesAll = true), list) });
  }
  return { outcome, pathsRead: () => (seesAll ? undefined : [...paths]) };
}

/** The rule runs with no disk. If it fails, so does the search: silence is no pass. */
export async function loadRule(
  runtime: Runtime,
  file: string,
  heartbeat?: () => void,
  project?: RunSpec['project'],
): Promise<(outcome: Outcome) => Judgement> {
  function fail(why: string): never {
    throw new EngineError('bad_rule', `The rule ${file} ${why}`, {
      file,
      detail: { reason: 'failed_rule', subject: file },
    });
  }
  if (!runtime.has(file)) fail('is not in the program.');
  const rule = await runtime
    .importDefault(file, heartbeat)
    .catch((thrown) => fail(`failed: ${toProblem(thrown).message}`));
  if (typeof rule !== 'function') fail('must export a function as its default.');

  return (outcome) => {
    try {
      const shown = shownToRule(outcome, project);
      return { complaint: complaintIn(rule(shown.outcome)), paths: shown.pathsRead() };
    } catch (thrown) {
      fail(`failed: ${toProblem(thrown).message}`);
    }
  };
}
