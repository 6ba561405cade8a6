// What a search keeps of the runs that it follows, and of the ways on that it has yet to take.

import type { Doubt, Remnant } from '../machine/disk/power/doubt.ts';
import type { Doubts } from '../machine/disk/power/doubts.ts';
import type { Choice, Wait, World } from '../machine/world.ts';
import type { Resource } from '../trace/footprint.ts';
import type { PlannedMove } from '../trace/plan.ts';

/** The moves that a plan of a run has to name, the last one first. */
export interface Trail extends PlannedMove {
  overtook: boolean;
  /** The default order would have made it, and those on the way to it. */
  isDefault: boolean;
  before?: Trail;
}

/** A run, as far as it has come. */
export interface Walk {
  world: World;
  trail?: Trail;
  switches: number;
  /** Of its last power cut. */
  aftermath?: Aftermath;
}

export interface Option extends Choice {
  /** For a power cut that keeps something. */
  cut?: Cut;
  /** The process goes on alone in its waiting loop until it gives up. */
  outlasts?: boolean;
  /** It was set aside, and what it waited for has happened. */
  isDue?: boolean;
}

/** Ways on from one state. The world never changes. With no option, it goes on as it is. */
export interface Branch extends Walk {
  /** How many there will have been once one of the options is taken. So it is with `switches`. */
  faults: number;
  options: Iterator<Option | undefined>;
}

export interface Cut {
  /** The state in which the power goes, and the move that it falls on. */
  at: Omit<Branch, 'options'> & { wait: Wait };
  doubts: Doubts;
  remnants: Remnant[];
  /** It departs from another cut in the doubt of this reading. */
  from?: Reading;
  /** The doubts that it had left open and that were read after it. */
  read: Map<Doubt, Reading>;
}

export interface Reading {
  cut: Cut;
  /** How many other doubts had been read after that cut. Those stay as they are. */
  rank: number;
  /** How far into a file was read, or `Infinity` for all of it, and the options tried so far. */
  reach: number;
  tried: Set<string>;
}

/** All the runs that go on from one state after a cut. Several cuts can lead there. */
export interface Aftermath {
  id: number;
  /** The first that led there, and by how many switches. */
  cut: Cut;
  switches: number;
  /** What was read, and how far. */
  read: Map<Resource, number>;
  listeners: ((resource: Resource, reach: number) => void)[];
}
