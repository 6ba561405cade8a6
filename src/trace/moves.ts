// What a plan can do to a move: apply a fault, or make only a part of it.

export type Fault =
  | { kind: 'error'; code: string }
  /** A write takes only some of its bytes, because the disk fills up. */
  | { kind: 'short' }
  | { kind: 'kill' }
  /** The process stops for a long time, while the others and the clock go on. */
  | { kind: 'pause' }
  /** `survivors` says what is left of each thing that was not synced. */
  | { kind: 'power'; survivors: Record<string, string> };

/** Ways to make a move that are no faults, since a healthy machine allows them all. */
export const PARTS = [
  /** The call takes effect now. The process hears of it in a later move. */
  'effect',
  /** A read of a whole file opens it and takes its size now. It reads in a later move. */
  'start',
  /** Others may move before the process reads the clock, asks whether another lives, or exits. */
  'hold',
  /** A timer fires ahead of one that would be due sooner if calls and turns took no time. */
  'early',
] as const;

export type Part = (typeof PARTS)[number];
