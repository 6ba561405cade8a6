// What the figure needs of a run: its trace and, by running each process again, a page of its values.

import type { Recording } from '../trace/engine.ts';
import { outcomeOf } from '../trace/outcome-of.ts';
import { pageRequest } from '../trace/page-request.ts';
import { EngineError } from '../trace/problem.ts';
import type { RunSpec } from '../trace/spec.ts';
import type { Page, PageRequest } from '../trace/values.ts';
import { createDisk } from './disk/disk.ts';
import { replay } from './history.ts';
import { loadRule } from './judge.ts';
import { isQuestion } from './protocol.ts';
import { settle, type Settled } from './run.ts';
import type { CaptureRequest, Runtime } from './runtime.ts';

/** A run of at most this many steps comes with all of its values. */
const WHOLE_RUN = 20_000;
/** A longer one comes with this many, so that it opens quickly. */
const OPENING = 50;
/** Looking at the disk after a move costs about as much as the values of this many steps. */
const STEPS_PER_MOVE = 10;

type Values = Omit<Page, 'disk'>;

/** The long run that was last looked at. Its reader will ask for more pages. */
let latest: { runtime: Runtime; spec: string; settled: Settled } | undefined;

export async function record(
  runtime: Runtime,
  spec: RunSpec,
  watch: string[],
  rule?: string,
  heartbeat?: () => void,
): Promise<Recording> {
  const settled = await settle(runtime, spec, heartbeat);
  const { trace, stepCount } = settled;
  const isShort = stepCount + trace.moves.length * STEPS_PER_MOVE <= WHOLE_RUN;
  if (!isShort) latest = { runtime, spec: JSON.stringify(spec), settled };
  const to = isShort ? stepCount : Math.min(stepCount, OPENING);
  const page = await pageOf(runtime, settled, pageRequest(trace.steps, 0, to, watch), heartbeat);
  const judge =
    rule === undefined ? undefined : await loadRule(runtime, rule, heartbeat, spec.project);
  // A run that was cut off has no result to judge, and our limits are not the program's fault.
  const isCutOff = trace.processes.some(({ end }) => end.kind === 'limit');
  const complaint = isCutOff ? undefined : judge?.(outcomeOf(trace)).complaint;
  return { trace, page, complaint: trace.softLimit ? undefined : complaint };
}

export async function capture(
  runtime: Runtime,
  spec: RunSpec,
  request: PageRequest,
  heartbeat?: () => void,
): Promise<Page> {
  const key = JSON.stringify(spec);
  if (latest?.runtime !== runtime || latest.spec !== key) {
    latest = { runtime, spec: key, settled: await settle(runtime, spec, heartbeat) };
  }
  return pageOf(runtime, latest.settled, request, heartbeat);
}

async function pageOf(
  runtime: Runtime,
  settled: Settled,
  request: PageRequest,
  heartbeat?: () => void,
): Promise<Page> {
  const { frameOffsets, stepCount } = settled;
  if (Math.min(request.to + 1, stepCount) !== request.from + request.sites.length) {
    throw new EngineError('mismatch', 'The program took another path when it ran again.');
  }
  const page: Values = { from: request.from, to: request.to, objects: [], frames: new Map() };
  for (let process = 0; process < frameOffsets.length - 1; process++) {
    const [offset, last] = frameOffsets.slice(process);
    const own = (ids: number[]): number[] =>
      ids.filter((id) => id > offset && id <= last).map((id) => id - offset);
    const [frames, watched] = [own(request.frames), own(request.watched)];
    if (frames.length + watched.length === 0) continue;
    const wanted = { ...request, frames, watched, firstObject: page.objects.length };
    const values = await valuesOf(runtime, settled, process, wanted, heartbeat);
    page.to = Math.min(page.to, values.to);
    if (values.constants) page.constants = values.constants;
    page.objects = page.objects.concat(values.objects);
    for (const [id, history] of values.frames) page.frames.set(id + offset, history);
  }
  return { ...page, disk: diskDuring(settled, request) };
}

/** Runs one process alone over its history, as far as the page goes. */
async function valuesOf(
  runtime: Runtime,
  settled: Settled,
  process: number,
  request: CaptureRequest,
  heartbeat?: () => void,
): Promise<Values> {
  const spans = settled.spans.filter((one) => one.process === process && one.start <= request.to);
  const line = spans.map(({ history }) => history);
  const runner = runtime.start(line[0].identity, { capture: request, heartbeat });
  const skipTo = (step: number): void => {
    if (step > runner.steps()) runner.skip(step - runner.steps());
  };
  function stop(): undefined {
    skipTo(request.to + 1);
    runner.halt();
  }
  skipTo(spans[0].start);
  const result = await replay(
    runner,
    line,
    (asked) => (isQuestion(asked) ? stop() : undefined),
    (index) => skipTo(spans[index].start),
  );
  if (result === 'again') return valuesOf(runtime, settled, process, request, heartbeat);
  stop();
  return runner.captured();
}

/** The disk after each number of moves that the page's steps can show. */
function diskDuring({ image, diskChanges }: Settled, { from, to }: PageRequest): Page['disk'] {
  const disk = createDisk(image);
  const history: Page['disk'] = { at: [], values: [] };
  let made = 0;
  function look(): void {
    const entries = disk.entries();
    if (entries === history.values.at(-1)) return;
    history.at.push(made);
    history.values.push(entries);
  }
  for (const { apply, moves, steps } of diskChanges) {
    // A reader who stands on the page's last step can still be before or after the next moves.
    if (steps > to + 1) break;
    if (moves > made && steps >= from) look();
    apply(disk);
    made = moves;
  }
  look();
  return history;
}
