// The processes that one command line stands for.

import { LIMITS } from './limits.ts';
import type { ProcessSpec, RunSpec } from './spec.ts';

/** The setup and the recovery get `env` too, but neither `args` nor `stdin`. */
export interface Invocation extends Pick<ProcessSpec, 'args' | 'env' | 'stdin'> {
  /** They all start at once. */
  files: string[];
  setup?: string;
  recover?: string;
  /** How many run each file. Without `args`, each gets its index in the run. */
  processes?: number;
}

export function specOfInvocation(invocation: Invocation): RunSpec {
  const { files, setup, recover, processes, args, env, stdin } = invocation;
  const all = files.flatMap((file) => Array<string>(processes ?? 1).fill(file));
  if (all.length > LIMITS.processes) {
    throw new Error(`That makes ${all.length} processes, and the limit is ${LIMITS.processes}.`);
  }
  const together = all.map((file, index) => ({
    file,
    args: args ?? (processes === undefined ? undefined : [`${index}`]),
    env,
    stdin,
  }));
  return {
    setup: setup === undefined ? [] : [{ file: setup, env }],
    stages: [together],
    recover: recover === undefined ? undefined : { file: recover, env },
  };
}

/** The same invocation, with each of its files named in another way. */
export function mapFiles<Given extends Invocation & { rule?: string }>(
  given: Given,
  rename: (file: string) => string,
): Given {
  const [setup, recover, rule] = [given.setup, given.recover, given.rule].map((file) =>
    file === undefined ? file : rename(file),
  );
  return { ...given, files: given.files.map((file) => rename(file)), setup, recover, rule };
}
