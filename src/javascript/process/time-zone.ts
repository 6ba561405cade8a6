// Local time in the zone of the process whose turn it is: UTC, unless its `TZ` says otherwise.
// The host's own zone cannot be changed in a browser, and would give each reader another run.

import { withHidden } from './stand-in.ts';

interface Zone {
  name: string;
  /** How far its clocks are ahead of UTC at that time, in milliseconds. */
  offsetAt(time: number): number;
}

const MINUTE = 60_000;
const DAY = 24 * 60 * MINUTE;
const UTC: Zone = { name: 'UTC', offsetAt: () => 0 };
const FIELDS = ['FullYear', 'Month', 'Date', 'Hours', 'Minutes', 'Seconds', 'Milliseconds'];
/** A date alone in ISO form is in UTC, and so is a text that names its zone or offset. */
const ZONED = /^[+-]?\d{4,6}(-\d\d){0,2}$|\dZ|\b(Z|GMT|UTC?|[ECMP][SD]T)\b|:\d\d(\.\d+)? ?[+-]\d/i;

const zones = new Map<string | undefined, Zone>([[undefined, UTC]]);
let setting: () => string | undefined = () => undefined;

export function useTimeZone(ofProcess: typeof setting): void {
  setting = ofProcess;
}

function nameIn(timeZone: string, timeZoneName: 'long' | 'longOffset'): (time: number) => string {
  const format = new Intl.DateTimeFormat('en-US', { timeZone, timeZoneName });
  return (time) => format.formatToParts(time).at(-1)!.value;
}

function zoneNamed(name: string): Zone {
  try {
    const offsetText = nameIn(name, 'longOffset');
    const offsetAt = (time: number): number => {
      const text = Number.isNaN(new Date(time).getTime()) ? '' : offsetText(time);
      const [hours = 0, minutes = 0, seconds = 0] = text.match(/\d+/g)?.map(Number) ?? [];
      return (text[3] === '+' ? 1000 : -1000) * (hours * 3600 + minutes * 60 + seconds);
    };
    return { name, offsetAt };
  } catch {
    // As in Node, a name that is not known stands for UTC.
    return UTC;
  }
}

function zone(): Zone {
  const name = setting();
  if (!zones.has(name)) zones.set(name, zoneNamed(name!.replace(/^:/, '')));
  return zones.get(name)!;
}

/** A date whose UTC fields are what the zone's clocks show at that date. */
function onTheWall(date: Date): Date {
  const time = Date.prototype.getTime.call(date);
  return new Date(time + zone().offsetAt(time));
}

/** Of a reading that the clocks skip or show twice, the offset before the change counts. */
function timeOfWall(wall: number): number {
  const { offsetAt } = zone();
  const [before, after] = [offsetAt(wall - DAY), offsetAt(wall + DAY)];
  const isAfter = offsetAt(wall - before) !== before && offsetAt(wall - after) === after;
  return wall - (isAfter ? after : before);
}

export function parseDate(given: unknown): number {
  const text = String(given).trim();
  if (ZONED.test(text) || Number.isNaN(Date.parse(text))) return Date.parse(text);
  return timeOfWall(Date.parse(/\dT\d/.test(text) ? `${text}Z` : `${text} UTC`));
}

/** What the real `Date` must be given to make the date that these arguments mean in the zone. */
export function dateArgument(args: unknown[]): unknown {
  if (args.length > 1) return timeOfWall(Reflect.apply(Date.UTC, Date, args));
  return typeof args[0] === 'string' ? parseDate(args[0]) : args[0];
}

export function withZone(options: unknown): Intl.DateTimeFormatOptions {
  const given: Intl.DateTimeFormatOptions = Object(options);
  return given.timeZone === undefined ? { ...given, timeZone: zone().name } : given;
}

function offsetOf(date: Date): number {
  return (date.getTime() - onTheWall(date).getTime()) / MINUTE;
}

/** The two halves of `toString`. */
function textsOf(date: Date): [day: string, time: string] | undefined {
  if (Number.isNaN(date.getTime())) return undefined;
  const [weekday, day, month, year, time] = onTheWall(date).toUTCString().split(/,? /);
  const minutes = Math.trunc(Math.abs(offsetOf(date)));
  const digits = String(Math.floor(minutes / 60) * 100 + (minutes % 60)).padStart(4, '0');
  const name = zone() === UTC ? 'Coordinated Universal Time' : nameIn(zone().name, 'long')(+date);
  const offset = `GMT${offsetOf(date) > 0 ? '-' : '+'}${digits}`;
  return [`${weekday} ${month} ${day} ${year}`, `${time} ${offset} (${name})`];
}

type Method = (this: Date, ...args: unknown[]) => unknown;

const real = Date.prototype as unknown as Record<string, Method>;
const methods: Record<string, Method> & ThisType<Date> = {
  getTimezoneOffset() {
    return offsetOf(this);
  },
  getYear() {
    return onTheWall(this).getUTCFullYear() - 1900;
  },
  toString(this: Date) {
    return textsOf(this)?.join(' ') ?? 'Invalid Date';
  },
  toDateString() {
    return textsOf(this)?.[0] ?? 'Invalid Date';
  },
  toTimeString() {
    return textsOf(this)?.[1] ?? 'Invalid Date';
  },
};
for (const field of [...FIELDS, 'Day']) {
  methods[`get${field}`] = function () {
    return real[`getUTC${field}`].call(onTheWall(this));
  };
}
for (const field of FIELDS) {
  methods[`set${field}`] = function (...args) {
    return this.setTime(timeOfWall(real[`setUTC${field}`].apply(onTheWall(this), args) as number));
  };
}
for (const name of ['toLocaleString', 'toLocaleDateString', 'toLocaleTimeString']) {
  methods[name] = function (locales, options) {
    return real[name].call(this, locales, withZone(options));
  };
}

/** Lies between each process's own `Date.prototype` and the real one. */
export const LOCAL_DATES: object = withHidden(Object.create(Date.prototype), methods);
