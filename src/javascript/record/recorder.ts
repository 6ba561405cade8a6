// Records where each step of one process falls, or captures a page of its values.

import type { ProcessSteps, StartOptions } from '../../machine/runtime.ts';
import { limitError } from '../../machine/ends.ts';
import { LIMITS } from '../../trace/limits.ts';
import type { Problem } from '../../trace/problem.ts';
import type { Page } from '../../trace/values.ts';
import { createCapture } from '../capture/capture.ts';
import type { Probes } from '../program.ts';
import type { Layout } from './layout.ts';
import { Log } from './log.ts';
import { restoreMessage } from './messages.ts';
import { createProbes, Stack, type ProbeHooks } from './probes.ts';
import { giveStack } from './stack-text.ts';

export interface Recorder {
  probes: Probes;
  steps(): number;
  /** From now on every step throws, so no `catch` or `finally` has any effect. */
  halt(): void;
  /** The statement that this value was first thrown from, or else the one that is running. */
  where(thrown?: unknown): { file: string; line: number; limit?: 'depth' } | undefined;
  /** In a recording: the step of the program's own for which the running code works. */
  owner(): number | undefined;
  /** Code that has no frame works for this step from now on. */
  workFor(owner: number | undefined): void;
  skip(steps: number): void;
  /** The limits on steps count from here, as for a process that has just started. */
  renewLimits(): void;
  recorded(): ProcessSteps;
  captured(): Omit<Page, 'disk'>;
}

const HALT = Object.freeze({ halted: true });

/** The most steps between two looks at the clock. */
const LONGEST_STRIDE = 128;
const HEARTBEAT_MS = 100;

export function createRecorder(
  layout: Layout,
  { record = false, capture: request, heartbeat }: StartOptions,
  onLimit: (problem: Problem) => void,
  onTooDeep: () => void,
): Recorder {
  const log = new Log(record);
  const stack = new Stack(record);
  const capture = request && createCapture(request);
  // A capture has no use for what follows its page, and only a probe can stop code that never waits.
  const mostSteps = Math.min(LIMITS.steps, request ? request.to + 1 : Infinity);
  const origins = new WeakMap<object, number>();
  let primitive: { error: unknown; site: number } | undefined;
  let overflow: Error | undefined;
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

  function halt(): void {
    stack.halted = true;
    log.due = 0;
  }

  const hooks: ProbeHooks = {
    attend(site, frame) {
      if (!stack.halted && log.count >= mostSteps) {
        halt();
        onLimit({ ...limitError('steps').problem, ...layout.locate(site) });
      }
      if (stack.halted) throw HALT;
      const wanted = capture?.step(log.count, site, frame) ?? Infinity;
      log.due = Math.min(log.count + pace(), wanted, mostSteps);
      log.reserve();
    },
    attendSilent(site) {
      if (!stack.halted && log.silentSteps >= LIMITS.packageStatements) {
        halt();
        onLimit({ ...limitError('packageStatements').problem, ...layout.locate(site) });
      }
      if (stack.halted) throw HALT;
      pace();
    },
    made(error) {
      if (isObject(error)) giveStack(error, stack, layout);
    },
    tooDeep() {
      if (!overflow && !stack.halted) onTooDeep();
      return (overflow = new RangeError('Maximum call stack size exceeded'));
    },
    passed(error, site, prefix) {
      if (!isObject(error)) {
        if (!primitive || primitive.error !== error) primitive = { error, site };
      } else if (!origins.has(error)) {
        origins.set(error, site);
        restoreMessage(error, prefix);
        giveStack(error, stack, layout);
      }
    },
  };

  return {
    probes: (path, module) => createProbes(stack, log, capture, hooks, layout.place(path, module)),
    steps: () => log.count,
    halt,
    where(thrown) {
      let site = isObject(thrown) ? origins.get(thrown) : undefined;
      if (primitive && thrown !== undefined && primitive.error === thrown) site = primitive.site;
      site ??= stack.depth > 0 ? stack.reached[stack.depth] : stack.latest;
      if (stack.latest < 0) return undefined;
      const place = layout.locate(site);
      return overflow && thrown === overflow ? { ...place, limit: 'depth' } : place;
    },
    owner: () => (record && stack.owners[stack.depth] >= 0 ? stack.owners[stack.depth] : undefined),
    workFor(owner) {
      stack.owners[0] = owner ?? -1;
    },
    skip(steps) {
      capture?.rest(log.count, steps);
      log.count += steps;
      log.due = 0;
    },
    renewLimits() {
      log.count = log.due = log.silentSteps = 0;
    },
    recorded: () => log.trimmed(),
    captured: () => capture!.page(),
  };
}

function isObject(value: unknown): value is object {
  return Object(value) === value;
}
