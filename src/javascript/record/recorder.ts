// Records where each step of a run falls, or runs it again to capture a page of its values.

import { createCapture } from '../capture/capture.ts';
import { createLayout } from './layout.ts';
import { LIMITS } from '../../trace/limits.ts';
import { restoreMessage } from './messages.ts';
import { EngineError, type Problem } from '../../trace/problem.ts';
import type { Probes, Program } from '../program.ts';
import { Log } from './log.ts';
import { createProbes, Stack, type ProbeHooks } from './probes.ts';
import type { Steps } from '../../trace/trace.ts';
import type { Page, PageRequest } from '../../trace/values.ts';

export interface RecorderOptions {
  /** False only counts the steps. So does a recorder with a `request`. */
  keep: boolean;
  request?: PageRequest;
  /** Called a few times a second for as long as steps are taken. */
  heartbeat?: () => void;
}

export interface Attachment {
  probes: Probes;
  /** From now on every step of the process throws, so no `catch` or `finally` has any effect. */
  halt(): void;
  /** The statement that this value was first thrown from, or else the one that is running. */
  where(thrown?: unknown): { file: string; line: number; limit?: 'depth' } | undefined;
}

export interface Recorder {
  readonly count: number;
  /** True once the page is full, so that the run can stop. */
  readonly captured: boolean;
  attach(process: number, onLimit: (problem: Problem) => void): Attachment;
  finish(): Steps;
  /** Throws `mismatch`. A long page over a large heap may end before the step that was asked for. */
  page(): Omit<Page, 'disk'>;
}

const HALT = Object.freeze({ halted: true });

/** The most steps between two looks at the clock. */
const LONGEST_STRIDE = 128;
const HEARTBEAT_MS = 100;

export function createRecorder(program: Program, options: RecorderOptions): Recorder {
  const { keep, request, heartbeat } = options;
  const layout = createLayout(program);
  const log = new Log(keep && !request);
  const capture = request && createCapture(request);
  // A capture has no use for what follows its page, and only a probe can stop code that never waits.
  const mostSteps = Math.min(LIMITS.steps, request ? request.to + 1 : Infinity);
  let stride = 1;
  let lookedAt = 0;
  let beatAt = 0;

  /** How many steps may pass unattended: few while they are slow, or a run would seem stalled. */
  function pace(): number {
    if (!heartbeat) return LONGEST_STRIDE;
    const now = Date.now();
    stride = now - lookedAt > 1 ? 1 : Math.min(stride * 2, LONGEST_STRIDE);
    lookedAt = now;
    if (Math.abs(now - beatAt) >= HEARTBEAT_MS) {
      beatAt = now;
      heartbeat();
    }
    return stride;
  }

  function attach(process: number, onLimit: (problem: Problem) => void): Attachment {
    const stack = new Stack();
    const origins = new WeakMap<object, number>();
    let primitive: { error: unknown; site: number } | undefined;
    let overflow: Error | undefined;

    const hooks: ProbeHooks = {
      attend(site, frame) {
        if (!stack.halted && log.count >= mostSteps) {
          stack.halted = true;
          // Formatting a number for a locale is slow the first time, and nobody reads a capture's.
          const amount = request ? mostSteps : mostSteps.toLocaleString('en');
          const message = `Stopped at the limit of ${amount} steps in one run.`;
          const where = { ...layout.locate(site), limit: 'steps' as const };
          onLimit(new EngineError('limit', message, where).problem);
        }
        if (stack.halted) throw HALT;
        const wanted = capture?.step(log.count, site, frame) ?? Infinity;
        log.due = Math.min(log.count + pace(), wanted, mostSteps);
        log.reserve();
      },
      tooDeep: () => (overflow = new RangeError('Maximum call stack size exceeded')),
      passed(error, site, prefix) {
        if (!isObject(error)) {
          if (!primitive || primitive.error !== error) primitive = { error, site };
        } else if (!origins.has(error)) {
          origins.set(error, site);
          restoreMessage(error, prefix);
        }
      },
    };

    return {
      probes: (path, module) =>
        createProbes(process, stack, log, capture, hooks, layout.place(path, module)),
      halt() {
        stack.halted = true;
      },
      where(thrown) {
        let site = isObject(thrown) ? origins.get(thrown) : undefined;
        if (primitive && thrown !== undefined && primitive.error === thrown) site = primitive.site;
        site ??= stack.depth > 0 ? stack.reached[stack.depth] : stack.latest;
        if (stack.latest < 0) return undefined;
        const place = layout.locate(site);
        return overflow && thrown === overflow ? { ...place, limit: 'depth' } : place;
      },
    };
  }

  return {
    get count() {
      return log.count;
    },
    get captured() {
      return capture?.isFull() ?? false;
    },
    attach,
    finish: () => ({ ...layout.tables(), ...log.trimmed() }),
    page: () => capture!.page(log.count),
  };
}

function isObject(value: unknown): value is object {
  return Object(value) === value;
}
