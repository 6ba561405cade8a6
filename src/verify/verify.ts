// `stepboard/test`: searches a file from a test, and fails the test unless every outcome is fine.

import { Worker, type Transferable } from 'node:worker_threads';
import { proxy, wrap } from 'comlink';
import { complaintIn } from '../trace/complaint.ts';
import { locate } from '../cli/locate.ts';
import { shownToRule, type Judgement } from '../machine/judge.ts';
import { layoutOf } from '../project/layout.ts';
import { realProject } from '../project/real-project.ts';
import { LIMITS } from '../trace/limits.ts';
import type { FaultKind } from '../trace/faults.ts';
import type { Outcome, Search } from '../trace/outcome.ts';
import { toProblem } from '../trace/problem.ts';
import type { Words } from '../trace/words.ts';
import { checkOptions, type VerifyOptions } from './options.ts';
import type { SearchThread } from './thread.ts';

export type { FaultKind, Outcome, Search, VerifyOptions };

/** Resolves once the search has finished with no complaint. Otherwise it rejects, and says why. */
export async function verify(given: VerifyOptions): Promise<Search> {
  const { file, args, include = [], rule, faults = [], ...others } = checkOptions(given);
  const options = {
    ...others,
    files: [file].flat(),
    include: [...include],
    args: args && [...args],
    faults: [...faults],
  };
  const project = realProject(layoutOf(options.files.map(locate), options.include));
  let cause: unknown;

  async function judge(given: Outcome): Promise<Judgement> {
    const { outcome, pathsRead } = shownToRule(given, project);
    return { complaint: await complaintOf(outcome), paths: pathsRead() };
  }

  async function complaintOf(outcome: Outcome): Promise<Words | undefined> {
    let answer: unknown;
    try {
      answer = await rule(outcome);
    } catch (thrown) {
      cause = thrown;
      const { name, message } = toProblem(thrown);
      // A TypeError is as likely a slip in the rule as a fault of the program.
      const isMeant = name === 'Error' || name === 'AssertionError';
      return isMeant && message ? message : `It threw ${name}: ${message}`;
    }
    return complaintIn(answer);
  }

  // On a thread of its own, the program's unhandled rejections are not taken for the test's.
  const beats = new Int32Array(new SharedArrayBuffer(4));
  const { port1, port2 } = new MessageChannel();
  const worker = new Worker(new URL('./thread.js', import.meta.url), {
    workerData: { beats, port: port2 },
    transferList: [port2 as unknown as Transferable],
    execArgv: [],
  });
  let watch: NodeJS.Timeout | undefined;
  const lost = new Promise<never>((_, reject) => {
    worker.once('error', reject).once('message', (why) => reject(new Error(why)));
    let before = 0;
    watch = setInterval(() => {
      const now = Atomics.load(beats, 0);
      // The beats begin once the program is loaded, which can take long on a busy machine.
      if (now > 0 && now === before) {
        reject(new Error(`Stopped at the limit of ${LIMITS.stall / 1000} s without a step.`));
      }
      before = now;
    }, LIMITS.stall);
  });
  try {
    const search = wrap<SearchThread>(port1);
    const { result, failure } = await Promise.race([search(options, proxy(judge)), lost]);
    if (failure) throw new Error(failure, cause === undefined ? {} : { cause });
    return result;
  } finally {
    clearInterval(watch);
    await worker.terminate();
  }
}
