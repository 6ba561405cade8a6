// Ways to make only a part of a move. They are no faults, since a healthy machine allows them all.

export const MOVE_PARTS = [
  /** The call takes effect now. The process hears of it in a later move. */
  'effect',
  /** A read of a whole file opens it and takes its size now. It reads in a later move. */
  'start',
  /** Others may move before the process reads the clock, asks whether another lives, or exits. */
  'hold',
  /** A timer fires ahead of one that would be due sooner if calls and turns took no time. */
  'early',
] as const;

export type MovePart = (typeof MOVE_PARTS)[number];
