// What the figure needs of a run: its trace, and by running it again, a page of its values.

import type { Recording } from '../trace/engine.ts';
import { pageRequest } from '../trace/page-request.ts';
import type { Program } from '../javascript/program.ts';
import { createRecorder } from '../javascript/record/recorder.ts';
import type { RunSpec } from '../trace/spec.ts';
import type { Page, PageRequest } from '../trace/values.ts';
import type { Disk } from './disk/disk.ts';
import type { Host } from '../javascript/host/host.ts';
import { loadRule } from './judge.ts';
import { execute, outcomeOf, runLeniently } from './run.ts';

/** A run of at most this many steps comes with all of its values. */
const WHOLE_RUN = 20_000;
/** A longer one comes with this many, so that it opens quickly. */
const OPENING = 50;
/** Looking at the disk after a move costs about as much as the values of this many steps. */
const STEPS_PER_MOVE = 10;

export async function record(
  program: Program,
  spec: RunSpec,
  watch: string[],
  host: Host,
  rule?: string,
): Promise<Recording> {
  const trace = await runLeniently(program, spec, host);
  const count = trace.steps.site.length;
  const isShort = count + trace.moves.length * STEPS_PER_MOVE <= WHOLE_RUN;
  const request = pageRequest(trace.steps, 0, isShort ? count : Math.min(count, OPENING), watch);
  const page = await capture(program, spec, request, host);
  const judge = rule === undefined ? undefined : await loadRule(program, rule, host);
  return { trace, page, complaint: judge?.(outcomeOf(trace)) };
}

export async function capture(
  program: Program,
  spec: RunSpec,
  request: PageRequest,
  host: Host,
): Promise<Page> {
  // What recovers takes no steps, so it has no values.
  const { witness } = await execute(program, { ...spec, recover: undefined }, host, () => {
    const recorder = createRecorder(program, { keep: false, request, heartbeat: host.heartbeat });
    const history: Page['disk'] = { at: [], values: [] };
    let isPast = false;
    return {
      recorder,
      history,
      isDone: () => recorder.captured && recorder.count > request.to,
      look(disk: Disk, moves: number) {
        // The disk has been like this since the last move, and the steps since then show it.
        if (isPast || recorder.count < request.from) return;
        isPast = recorder.count > request.to;
        const entries = disk.entries();
        if (entries === history.values.at(-1)) return;
        history.at.push(moves);
        history.values.push(entries);
      },
    };
  });
  return { ...witness.recorder.page(), disk: witness.history };
}
