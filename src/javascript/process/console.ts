// A process's console. It prints what Node's prints into a pipe.

import type { InspectOptions } from 'node:util';
import type { Printed } from '../../trace/trace.ts';
import { withLacking } from './lacking.ts';
import type { System } from './system.ts';

const LACKING = 'Console dirxml';

function plainText(value: unknown): string {
  if (typeof value === 'bigint') return `${value}n`;
  return Object.is(value, -0) ? '-0' : String(value);
}

export function createConsole(system: System): object {
  const { clock, formatter } = system;
  const counts = new Map<string, number>();
  const starts = new Map<string, number>();
  let indent = '';

  function format(args: unknown[]): string {
    const isTemplate = args.length > 1 && typeof args[0] === 'string' && args[0].includes('%');
    if (isTemplate || args.some((value) => Object(value) === value)) {
      return formatter().format(args);
    }
    return args.map(plainText).join(' ');
  }

  function print(stream: Printed['stream'], text = ''): void {
    const indented = indent ? indent + text.replaceAll('\n', `\n${indent}`) : text;
    system.ask({ kind: 'print', stream, text: `${indented}\n` });
  }

  const log = (...args: unknown[]): void => print('stdout', format(args));
  const error = (...args: unknown[]): void => print('stderr', format(args));

  function group(...args: unknown[]): void {
    if (args.length > 0) log(...args);
    indent += '  ';
  }

  function timeLog(label = 'default', ...args: unknown[]): void {
    const start = starts.get(label);
    if (start !== undefined) log(`${label}: ${clock() - start}ms`, ...args);
  }

  const members = {
    log,
    info: log,
    debug: log,
    error,
    warn: error,
    group,
    groupCollapsed: group,
    groupEnd() {
      indent = indent.slice(2);
    },
    trace: (...args: unknown[]) => error(args.length > 0 ? `Trace: ${format(args)}` : 'Trace'),
    assert(holds: unknown, ...args: unknown[]) {
      if (!holds) error(`Assertion failed${args.length > 0 ? `: ${format(args)}` : ''}`);
    },
    dir: (value: unknown, options?: InspectOptions) =>
      print('stdout', formatter().dir(value, options)),
    table(data: unknown, columns?: string[]) {
      if (typeof data !== 'object' || data === null) log(data);
      else print('stdout', formatter().table(data, columns));
    },
    count(label = 'default') {
      counts.set(label, (counts.get(label) ?? 0) + 1);
      log(`${label}: ${counts.get(label)}`);
    },
    countReset: (label = 'default') => void counts.delete(label),
    time: (label = 'default') => void starts.set(label, clock()),
    timeLog,
    timeEnd(label = 'default') {
      timeLog(label);
      starts.delete(label);
    },
    clear() {},
  };
  return withLacking(system, 'console.', members, LACKING);
}
