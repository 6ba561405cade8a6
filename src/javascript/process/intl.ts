// The `DateTimeFormat` of a process, which has its time zone and reads its clock.

import { withZone } from './time-zone.ts';

export function dateTimeFormatOn(now: () => number): object {
  const Real = Intl.DateTimeFormat;

  function DateTimeFormat(locales?: unknown, options?: unknown): object {
    return Reflect.construct(Real, [locales, withZone(options)], new.target ?? DateTimeFormat);
  }

  DateTimeFormat.prototype = Object.create(Real.prototype, {
    constructor: { value: DateTimeFormat },
    format: {
      get(): unknown {
        const format = Reflect.get(Real.prototype, 'format', this);
        return (date = now()) => format(date);
      },
    },
    formatToParts: {
      value(date = now()): unknown {
        return Real.prototype.formatToParts.call(this, date);
      },
    },
  });
  return Object.setPrototypeOf(DateTimeFormat, Real);
}
