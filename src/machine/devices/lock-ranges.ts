// The byte ranges of locks: how one owner's are split and joined.

import type { Lock } from '../../trace/trace.ts';
import { amended } from '../amended.ts';

export interface Held extends Lock {
  pid: number;
  /** The open file that a `flock` belongs to. */
  handle?: number;
}

function endOf({ start, length }: Lock): number {
  return length === 0 ? Infinity : start + length;
}

function between(lock: Held, start: number, end: number): Held[] {
  if (start === lock.start && end === endOf(lock)) return [lock];
  return start < end ? [amended(lock, { start, length: end === Infinity ? 0 : end - start })] : [];
}

export function overlaps(a: Lock, b: Lock): boolean {
  return a.start < endOf(b) && b.start < endOf(a);
}

/** One owner's locks, once this range is locked or unlocked. Neighbours of one type become one. */
export function withRange(own: Held[], range: Held, isLocked: boolean): Held[] {
  const joins = (lock: Held): boolean =>
    isLocked &&
    lock.type === range.type &&
    lock.start <= endOf(range) &&
    range.start <= endOf(lock);
  const united = [...own.filter(joins), range];
  const start = Math.min(...united.map((lock) => lock.start));
  const end = Math.max(...united.map(endOf));
  const rest = own
    .filter((lock) => !joins(lock))
    .flatMap((lock) => [
      ...between(lock, lock.start, Math.min(endOf(lock), start)),
      ...between(lock, Math.max(lock.start, end), endOf(lock)),
    ]);
  return isLocked ? [...rest, ...between(united[0], start, end)] : rest;
}

/** An order that does not depend on when each was taken, so that equal states look equal. */
export function inOrder(locks: Held[]): Held[] {
  return locks.sort(
    (a, b) =>
      a.process - b.process ||
      a.ino - b.ino ||
      (a.handle ?? 0) - (b.handle ?? 0) ||
      a.start - b.start,
  );
}
