// Writes down the processes, moves and output of a run, and whose steps came when.

import type { Moment, Move, Printed, ProcessRecord } from '../trace/trace.ts';
import { fromWorkingFolder } from './disk/paths.ts';
import type { History } from './history.ts';
import type { Runtime } from './runtime.ts';
import type { Made, Observer, World } from './world.ts';

/** A process ran, from this step of the run until the next span's. */
export interface Span {
  process: number;
  history: History;
  start: number;
}

export interface Tracer extends Observer {
  spans: Span[];
  /** The moves of a recovery are listed only as far as the last fault among them. */
  finish(): { processes: ProcessRecord[]; moves: Move[]; output: Printed[] };
}

export function createTracer(runtime: Runtime, world: World): Tracer {
  const processes: ProcessRecord[] = [];
  const moves: Move[] = [];
  const output: Printed[] = [];
  const spans: Span[] = [];
  let listed = 0;
  const now = (): Moment => ({ steps: world.steps, moves: moves.length });

  return {
    spans,
    started({ history: { identity }, role }, name) {
      processes.push({
        name: name ?? identity.file.slice(identity.file.lastIndexOf('/') + 1),
        file: runtime.fileOf(identity),
        role,
        started: now(),
        ended: now(),
        end: { kind: 'stuck' },
      });
    },
    resumed({ index, history }) {
      if (!world.contents) spans.push({ process: index, history, start: world.steps });
    },
    printed({ index }, stream, text) {
      output.push({ process: index, stream, text, step: world.steps });
    },
    moved(made) {
      moves.push(moveOf(made, world.steps));
      if (!world.contents || made.fault) listed = moves.length;
    },
    ended({ index, end }) {
      Object.assign(processes[index], { ended: now(), end });
    },
    finish() {
      moves.length = listed;
      for (const moment of processes.flatMap(({ started, ended }) => [started, ended])) {
        moment.moves = Math.min(moment.moves, listed);
      }
      return { processes, moves, output };
    },
  };
}

function moveOf({ wait, overtook, reply, fault, part, choices }: Made, step: number): Move {
  const { process, op, nth, issued, call } = wait;
  const move: Move = { process, op, nth, step, issued, changed: [] };
  if (call) move.path = fromWorkingFolder(call.path);
  if (op === 'timer') move.delay = Math.floor(wait.delay);
  if (call && 'to' in call && call.to !== undefined) move.to = fromWorkingFolder(call.to);
  if (overtook) move.overtook = true;
  if (fault) move.fault = fault;
  if (part) move.part = part;
  if (choices) move.choices = choices;
  if (reply && 'error' in reply) move.error = reply.error;
  else if (reply) {
    move.changed = reply.changed;
    if (reply.bytes !== undefined) move.bytes = reply.bytes;
  }
  return move;
}
