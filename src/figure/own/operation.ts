// An operation on a reader's own files, as a scenario and as part of a place.

import type { OwnFiles, Scenario } from '../../lesson/built.ts';
import type { OwnRun } from '../api.ts';

/** Nothing, if the lesson has no such operation. */
export function scenarioOfOwn(own: OwnFiles | undefined, run: OwnRun): Scenario | undefined {
  const operation = own?.operations.find(({ id }) => id === run.operation);
  if (!operation) return undefined;
  const stages = [[{ ...operation.spec.stages[0][0], args: run.args }]];
  return { ...operation, spec: { ...operation.spec, files: run.files, stages } };
}
