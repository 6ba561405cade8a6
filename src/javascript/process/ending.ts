// The ways in which a process ends by itself, and what its listeners hear on the way.

import type { EventEmitter } from 'node:events';
import { exitEnd } from '../../machine/ends.ts';
import { toProblem, type Problem } from '../../trace/problem.ts';
import type { End } from '../../trace/trace.ts';
import type { Recorder } from '../record/recorder.ts';

interface EndingHost {
  /** Nothing if the program has not used it, and so has no listeners. */
  process(): EventEmitter | undefined;
  isDead(): boolean;
  where: Recorder['where'];
  end(how: End): void;
}

export interface Ending {
  exitCode?: number;
  /** Runs a callback. What it throws is uncaught. */
  guard(callback: () => void): void;
  /** False if nothing listens. */
  emit(event: string, ...values: unknown[]): boolean;
  uncaught(thrown: unknown, origin?: string): void;
  exit(how: End): void;
}

/** A program can throw a value that has no text, such as an object without a prototype. */
function describe(thrown: unknown): Problem {
  try {
    return toProblem(thrown);
  } catch {
    return { name: 'Error', message: 'A value that cannot be shown was thrown.' };
  }
}

export function createEnding({ process, isDead, where, end }: EndingHost): Ending {
  let exiting = false;

  function guard(callback: () => void): void {
    try {
      if (!isDead()) callback();
    } catch (thrown) {
      uncaught(thrown);
    }
  }

  function emit(event: string, ...values: unknown[]): boolean {
    try {
      return !isDead() && !!process()?.emit(event, ...values);
    } catch (thrown) {
      if (event === 'uncaughtException') crash(thrown);
      else uncaught(thrown);
      return true;
    }
  }

  function uncaught(thrown: unknown, origin = 'uncaughtException'): void {
    if (!emit('uncaughtException', thrown, origin)) crash(thrown);
  }

  function crash(thrown: unknown): void {
    if (isDead()) return;
    ending.exitCode = 1;
    exit({ kind: 'threw', error: { ...where(thrown), ...describe(thrown) }, exitCode: 1 });
  }

  function exit(how: End): void {
    if (!exiting) {
      exiting = true;
      emit('exit', ending.exitCode ?? (how.kind === 'stuck' ? 13 : 0));
    }
    const exitCode = (ending.exitCode ?? 0) & 255;
    end(how.kind === 'returned' ? exitEnd(exitCode) : how);
  }

  const ending: Ending = { guard, emit, uncaught, exit };
  return ending;
}
