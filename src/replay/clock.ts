// The machine's time at a cursor, and the timestamps in a text as distances from it.

import { BOOT_TIME } from '../trace/boot-time.ts';
import type { Move, Trace } from '../trace/trace.ts';
import type { Language } from '../trace/words.ts';
import type { Cursor } from './route.ts';

export interface Clock {
  /** Milliseconds since 1970. */
  now: number;
  /** Milliseconds since the run began. */
  elapsed: number;
}

const DAY = 86_400_000;
const UNITS = [
  { size: DAY, en: 'd', zh: '天' },
  { size: 3_600_000, en: 'h', zh: '小时' },
  { size: 60_000, en: 'min', zh: '分钟' },
  { size: 1_000, en: 's', zh: '秒' },
  { size: 1, en: 'ms', zh: '毫秒' },
];
const WORDS = {
  en: { now: 'now', ahead: (span: string) => `in ${span}`, past: (span: string) => `${span} ago` },
  zh: { now: '此刻', ahead: (span: string) => `${span}后`, past: (span: string) => `${span}前` },
};

/** A number further from now than this is no timestamp. A pause lasts a year. */
const FURTHEST = 800 * DAY;
/** Seconds or milliseconds since 1970, or a date as JSON has it. */
const TIMESTAMP = /(?<![\w.])(?:\d{10}(?:\d{3})?(?:\.\d+)?|\d{4}-\d\d-\d\dT[\d:.]+Z)(?!\w)/g;

const timed = new WeakMap<Trace, boolean>();

const isWait = ({ delay = 0, fault }: Move): boolean => delay > 1 || fault?.kind === 'pause';

/** Nothing for a program that neither reads the clock nor waits. */
export function clockAt(trace: Trace, cursor: Cursor): Clock | undefined {
  const { moves, readsClock = false } = trace;
  if (!timed.has(trace)) timed.set(trace, readsClock || moves.some(isWait));
  if (!timed.get(trace)) return undefined;
  // A setup has taken some time before the first move.
  const start = moves.length > 0 ? Math.max(0, moves[0].time - (moves[0].delay ?? 0)) : 0;
  const time = moves[cursor.moves - 1]?.time ?? start;
  return { now: BOOT_TIME + time, elapsed: Math.max(0, time - start) };
}

/** In the largest unit that it fills, as in "2.5 s". */
export function describeSpan(milliseconds: number, language: Language): string {
  const unit = UNITS.find(({ size }) => milliseconds >= size) ?? UNITS.at(-1)!;
  const count = milliseconds / unit.size;
  return `${Number(count.toFixed(count < 10 && unit.size > 1 ? 1 : 0))} ${unit[language]}`;
}

function describeStamp(stamp: string, { now }: Clock, language: Language): string | undefined {
  const number = Number(stamp);
  const time = Number.isNaN(number) ? Date.parse(stamp) : number < 1e11 ? number * 1000 : number;
  const ahead = Math.round(time - now);
  if (!(Math.abs(ahead) <= FURTHEST)) return undefined;
  const words = WORDS[language];
  if (ahead === 0) return words.now;
  return (ahead > 0 ? words.ahead : words.past)(describeSpan(Math.abs(ahead), language));
}

/** The text with "in 2 s" in place of each timestamp. */
export function withTimes(text: string, clock: Clock | undefined, language: Language): string {
  if (!clock) return text;
  return text.replace(TIMESTAMP, (stamp) => describeStamp(stamp, clock, language) ?? stamp);
}

/** What each timestamp in the text reads as, for where the text itself must stay as it is. */
export function timesIn(text: string, clock: Clock | undefined, language: Language): string[] {
  if (!clock) return [];
  return (text.match(TIMESTAMP) ?? []).flatMap(
    (stamp) => describeStamp(stamp, clock, language) ?? [],
  );
}
