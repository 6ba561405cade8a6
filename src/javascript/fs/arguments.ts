// Checks what a program passes to node:fs. As in Node, an unknown option is ignored.

import { Buffer } from 'node:buffer';
import { OPEN_FLAGS } from '../../machine/disk/flags.ts';
import { badArgument, badValue, BYTES, coded, outOfRange } from '../builtins/internal/errors.ts';
import { NotOffered } from './routine.ts';

const { O_WRONLY, O_RDWR, O_CREAT, O_EXCL, O_TRUNC, O_APPEND, O_SYNC } = OPEN_FLAGS;
const KNOWN_FLAGS = Object.values<number>(OPEN_FLAGS).reduce((all, flag) => all | flag);
const WRITE = O_CREAT | O_TRUNC;
const APPEND = O_CREAT | O_APPEND;
const NAMED_FLAGS: Record<string, number> = {};
for (const [names, flags] of Object.entries({
  r: 0,
  'rs sr': O_SYNC,
  w: WRITE,
  'wx xw': WRITE | O_EXCL,
  a: APPEND,
  'ax xa': APPEND | O_EXCL,
  'as sa': APPEND | O_SYNC,
})) {
  for (const name of names.split(' ')) {
    NAMED_FLAGS[name] = flags & O_CREAT ? flags | O_WRONLY : flags;
    NAMED_FLAGS[`${name}+`] = flags | O_RDWR;
  }
}

/** For a stream, which opens it later. */
export function pathText(value: unknown): string {
  let path = value;
  if (value instanceof Uint8Array) path = Buffer.from(value).toString();
  if (value instanceof URL) {
    if (value.protocol !== 'file:') {
      throw coded(new TypeError('The URL must be of scheme file'), 'ERR_INVALID_URL_SCHEME');
    }
    path = decodeURIComponent(value.pathname);
  }
  if (typeof path !== 'string') {
    throw badArgument('path', 'of type string or an instance of Buffer or URL', path);
  }
  if (path.includes('\0')) throw badValue('path', path, 'must be without null bytes');
  return path;
}

export function pathArgument(value: unknown): string {
  const path = pathText(value);
  // The disk has no devices or processes, and to say that these are missing would be wrong.
  if (/^\/(dev\/(null|zero|u?random|std(in|out|err))$|proc\/\d+\/?$)/.test(path))
    throw new NotOffered(path);
  return path;
}

export function integerArgument(name: string, value: unknown, max = 2 ** 53 - 1): number {
  if (typeof value !== 'number') throw badArgument(name, 'of type number', value);
  if (Number.isInteger(value) && value >= 0 && value <= max) return value;
  throw outOfRange(`"${name}" must be an integer from 0 to ${max}. Received ${value}`);
}

export function modeArgument(value: unknown): number {
  const isOctal = typeof value === 'string' && /^[0-7]+$/.test(value);
  return integerArgument('mode', isOctal ? parseInt(value, 8) : value, 2 ** 32 - 1);
}

export function flagsArgument(value: unknown): number {
  const flags = typeof value === 'string' ? NAMED_FLAGS[value] : value;
  if (typeof flags !== 'number') throw badValue('flags', value);
  if (flags & ~KNOWN_FLAGS) throw new NotOffered(`the flags 0o${flags.toString(8)}`);
  return flags;
}

export function encodingArgument(value: unknown): BufferEncoding | undefined {
  if (!value || value === 'buffer') return undefined;
  if (Buffer.isEncoding(value as string)) return value as BufferEncoding;
  throw badValue('encoding', value, 'is invalid encoding');
}

/** The same memory, as bytes. */
export function bufferArgument(value: unknown, name = 'buffer'): Uint8Array {
  if (!ArrayBuffer.isView(value)) throw badArgument(name, BYTES, value);
  return new Uint8Array(value.buffer, value.byteOffset, value.byteLength);
}

/** A copy, so that the program cannot change a call once it is made. */
export function dataArgument(value: unknown, encoding?: unknown): Uint8Array {
  const checked = encodingArgument(encoding);
  if (typeof value === 'string') return Buffer.from(value, checked);
  return bufferArgument(value, 'data').slice();
}

/** An options object, or a short form that stands for one option. */
export function optionsArgument(value: unknown, short = 'encoding'): Record<string, unknown> {
  if (value === undefined || value === null) return {};
  return typeof value === 'object' ? (value as Record<string, unknown>) : { [short]: value };
}

/** Gives a function that puts a name into the encoding that these options ask for. */
export function nameEncoder(options: unknown): (name: string) => string | Buffer {
  const given = optionsArgument(options).encoding;
  const encoding = encodingArgument(given);
  if (given === 'buffer') return (name) => Buffer.from(name);
  return encoding ? (name) => Buffer.from(name).toString(encoding) : (name) => name;
}
