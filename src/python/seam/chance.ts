// What a real machine leaves to chance: its clock, how long a wait takes, and random bytes.

import { BOOT_TIME, type Answer, type Request } from '../../machine/protocol.ts';
import { createRandom } from '../../machine/random.ts';
import { CELLS, type Calls, type System } from './system.ts';

const DAY = 24 * 60 * 60 * 1000;
/** The monotonic clock counts from a day before the machine starts. */
const MONOTONIC_ZERO = BOOT_TIME - DAY;
const CLOCK_REALTIME = 0;

export function clockOf(system: System): number {
  return system.ask({ kind: 'clock' }) as number;
}

/** Whether a random value has been drawn since the last wait began, and so may be its length. */
export function takeHasDrawn({ memory, cells }: System): boolean {
  const hasDrawn = memory.int(cells + CELLS.hasDrawn) !== 0;
  memory.setInt(cells + CELLS.hasDrawn, 0);
  return hasDrawn;
}

/** For a request that takes time. */
export function askAndWait(system: System, request: Request): Answer {
  takeHasDrawn(system);
  return system.ask(request);
}

export function sleep(system: System, delay: number): void {
  askAndWait(system, { kind: 'sleep', delay, isRandom: takeHasDrawn(system) });
}

export function fillWith(random: () => number, bytes: Uint8Array): Uint8Array {
  for (let index = 0; index < bytes.length; index++) bytes[index] = random() * 256;
  return bytes;
}

function randomOf(system: System): () => number {
  system.memory.setInt(system.cells + CELLS.hasDrawn, 1);
  const { pid } = system.identity;
  return (system.random ??= createRandom(system.ask({ kind: 'seed' }) as number, pid));
}

export function fillRandomly(system: System, bytes: Uint8Array): Uint8Array {
  return fillWith(randomOf(system), bytes);
}

/** Fills a `struct tm`. Gives the time in seconds. */
function writeDate({ memory }: System, at: number, date: Date): bigint {
  if (Number.isNaN(date.getTime())) return -1n;
  const newYear = new Date(date);
  newYear.setUTCMonth(0, 1);
  const fields = [
    ...[date.getUTCSeconds(), date.getUTCMinutes(), date.getUTCHours()],
    ...[date.getUTCDate(), date.getUTCMonth(), date.getUTCFullYear() - 1900],
    ...[date.getUTCDay(), (date.getTime() - newYear.getTime()) / DAY, 0, 0],
  ];
  fields.forEach((value, index) => memory.setInt(at + 4 * index, value));
  return BigInt(date.getTime() / 1000);
}

function breakDown(system: System, seconds: bigint, at: number): void {
  writeDate(system, at, new Date(Number(seconds) * 1000));
}

function putTogether(system: System, at: number): bigint {
  const field = (index: number): number => system.memory.int(at + 4 * index);
  const date = new Date(0);
  date.setUTCFullYear(field(5) + 1900, field(4), field(3));
  date.setUTCHours(field(2), field(1), field(0));
  return writeDate(system, at, date);
}

function checkZone(system: System): void {
  const zone = system.identity.env?.TZ;
  if (zone && !/^:?(Etc\/)?(UTC|GMT)0?$/.test(zone)) system.refuse(`The time zone ${zone}`);
}

export const CHANCE_CALLS: Calls = {
  random_get(system, at: number, size: number) {
    const random = randomOf(system);
    fillWith(random, system.memory.span(at, size));
  },
  emscripten_date_now: clockOf,
  clock_time_get(system, clock: number, _precision: bigint, at: number) {
    const milliseconds = clockOf(system) - (clock === CLOCK_REALTIME ? 0 : MONOTONIC_ZERO);
    system.memory.view.setBigInt64(at, BigInt(Math.round(milliseconds * 1000)) * 1000n, true);
  },
  clock_res_get: ({ memory }, _clock: number, at: number) => memory.setLong(at, 1),
  _gmtime_js: breakDown,
  _timegm_js: putTogether,
  _localtime_js(system, seconds: bigint, at: number) {
    checkZone(system);
    breakDown(system, seconds, at);
  },
  _mktime_js(system, at: number) {
    checkZone(system);
    return putTogether(system, at);
  },
  _tzset_js({ memory }, _offset: number, _hasSummer: number, winter: number, summer: number) {
    for (const name of [winter, summer]) memory.setText(name, 'UTC\0', 4);
  },
};
