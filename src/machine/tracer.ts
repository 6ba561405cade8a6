// Writes down the processes, moves and output of a run.

import type { Moment, Move, Printed, ProcessRecord } from '../trace/trace.ts';
import { fromWorkingFolder } from './disk/paths.ts';
import type { Made, Observer } from './world.ts';

export interface Tracer extends Observer {
  processes: ProcessRecord[];
  moves: Move[];
  output: Printed[];
}

/** `moduleOf` gives the path in the program of a child's source, where there is one. */
export function createTracer(
  steps: () => number,
  moduleOf: (source: string) => string | undefined,
): Tracer {
  const processes: ProcessRecord[] = [];
  const moves: Move[] = [];
  const output: Printed[] = [];
  const now = (): Moment => ({ steps: steps(), moves: moves.length });

  return {
    processes,
    moves,
    output,
    steps,
    started({ identity: { file, source } }, name, role) {
      processes.push({
        name: name ?? file.slice(file.lastIndexOf('/') + 1),
        file: (source === undefined ? file : moduleOf(source)) ?? file,
        role,
        started: now(),
        // What holds if the run is stopped first.
        ended: now(),
        end: { kind: 'stuck' },
      });
    },
    ended({ identity, end }) {
      Object.assign(processes[identity.index], { ended: now(), end });
    },
    printed({ identity }, stream, text) {
      output.push({ process: identity.index, stream, text, step: steps() });
    },
    moved(made) {
      moves.push(moveOf(made, now()));
    },
  };
}

function moveOf({ wait, overtook, reply, fault, choices }: Made, now: Moment): Move {
  const { process = -1, op = 'end', nth = 1, issued = now, call } = wait ?? {};
  const move: Move = { process, op, nth, step: now.steps, issued, changed: [] };
  if (call) move.path = fromWorkingFolder(call.path);
  else if (wait) move.delay = Math.floor(wait.delay);
  if (call && 'to' in call && call.to !== undefined) move.to = fromWorkingFolder(call.to);
  if (overtook) move.overtook = true;
  if (fault) move.fault = fault;
  if (choices) move.choices = choices;
  if (reply && 'error' in reply) move.error = reply.error;
  else if (reply) {
    move.changed = reply.changed;
    if (reply.bytes !== undefined) move.bytes = reply.bytes;
  }
  return move;
}
