// What the machine needs from a device: the disk, file locks, or any other that answers calls.

import type { Fault, FaultKind } from '../../trace/faults.ts';
import type { Footprint } from '../../trace/footprint.ts';
import type { ProcessSpec } from '../../trace/spec.ts';
import type { PowerChoice, Survivors } from '../../trace/survivors.ts';
import type { Lock } from '../../trace/trace.ts';
import { amended } from '../amended.ts';
import type { DiskEffect, Reply } from '../disk/calls.ts';
import type { Disk } from '../disk/disk.ts';

/** `op` names the call in plans, and tells which device answers it. */
export interface Call {
  op: string;
  path: string;
  to?: string;
}

export interface Caller {
  process: number;
  pid: number;
  disk: DiskDevice;
  /** The time of a call that reads and writes this, as a file would carry it. */
  timeOf(footprint: Footprint): number;
  /** The calls of all processes that may have to wait. */
  contenders(): { process: number; call: Call }[];
}

/** What a call did. */
export interface Effect extends DiskEffect {
  /** The caller hears nothing yet, and goes on to this call. */
  next?: Call;
  /** This child starts. The caller hears how it ended, in place of the reply. */
  starts?: ProcessSpec & { source: string };
}

/** Why a call is not ready. */
export interface Obstacle {
  holders: number[];
  footprint: Footprint;
  lock?: Lock;
}

export interface Device<Of extends Call = Call> {
  readonly ops: readonly string[];
  /** Plain data that is replaced and never changed. A search tells states apart by all of it. */
  state: unknown;
  /** Without it, every call is ready at once. */
  obstacle?(caller: Caller, call: Of): Obstacle | undefined;
  perform(caller: Caller, call: Of, fault?: Fault): Effect;
  /** The faults that `perform` takes for this call. Of the kinds in `sampled` there are more. */
  faultsOf(caller: Caller, call: Of): { faults: Fault[]; sampled?: FaultKind[] };
  /** Its calls are answered by something other than a move, so they cannot be made in parts. */
  readonly answersLater?: boolean;
  /** Whether these calls, which succeeded, could be made again and again with no further change. */
  leavesNoMark?(made: { call: Of; reply: Reply }[]): boolean;
  /** Adds its own part to a call of any device. */
  accompany?(caller: Caller, call: Call, effect: Effect): Effect;
  /** Hears what another device did for a process. Gives what that changed here. */
  hear?(process: number, effect: Effect): Footprint | undefined;
  /** Frees what a process held when it ended. Gives what that changed. */
  release?(process: number): Footprint | undefined;
  /** For the trace. A lock that has not changed is the same object as before. */
  locks?(): readonly Lock[];
  /** A device that goes on separately. Without it, a shallow copy is made. */
  fork?(): Device<Of>;
}

export interface DiskDevice extends Device {
  /** To be read, and not changed. */
  current(): Disk;
  cutPower(survivors: Survivors): PowerChoice[];
  fork(): DiskDevice;
}

export function forkDevice(device: Device): Device {
  return device.fork?.() ?? amended(device);
}
