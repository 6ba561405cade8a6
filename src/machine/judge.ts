// Loads a rule, and asks it about each outcome.

import { complaintIn } from '../trace/complaint.ts';
import type { Rule } from '../trace/outcome.ts';
import { EngineError, toProblem } from '../trace/problem.ts';
import type { RunSpec } from '../trace/spec.ts';
import { readingThrough } from './project.ts';
import type { Runtime } from './runtime.ts';

/** The rule runs with no disk. If it fails, so does the search: silence is no pass. */
export async function loadRule(
  runtime: Runtime,
  file: string,
  heartbeat?: () => void,
  project?: RunSpec['project'],
): Promise<Rule> {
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
      return complaintIn(rule(readingThrough(structuredClone(outcome), project)));
    } catch (thrown) {
      fail(`failed: ${toProblem(thrown).message}`);
    }
  };
}
