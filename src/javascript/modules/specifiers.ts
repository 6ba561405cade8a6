// What the compiler and the loader both know of specifiers.

import type { Missing, ModuleRequest } from '../program.ts';

/** The built-in modules that a process makes itself. The others are compiled into its program. */
const NATIVE_BUILTINS = [
  'fs',
  'fs/promises',
  'path',
  'path/posix',
  'process',
  'timers/promises',
  'stepboard:machine',
  'stepboard:internal',
] as const;

export type NativeBuiltin = (typeof NATIVE_BUILTINS)[number];

export const SOURCE_FILE = /\.[cm]?[jt]s$/;

export function isNative(name: string): boolean {
  return NATIVE_BUILTINS.some((native) => native === name);
}

export function isRelative(specifier: string): boolean {
  return /^\.\.?(\/|$)/.test(specifier);
}

/**
 * The files that a path can stand for, and then those of a folder of that name. TypeScript lets
 * `./a.js` and `./a` stand for `./a.ts`.
 */
export function spellingsOf(
  path: string,
  by: ModuleRequest['by'],
): [files: string[], indexes: string[]] {
  const endings = by === 'require' ? ['.js', '.json', '.ts'] : ['.ts', '.js'];
  const folder = path === '.' || path === './' ? '' : path.replace(/\/?$/, '/');
  const indexes = endings.map((ending) => `${folder}index${ending}`);
  if (path.endsWith('/') || path === '.') return [[], indexes];
  if (/\.([cm]?ts|json)$/.test(path)) return [[path], indexes];
  if (/\.[cm]?js$/.test(path)) return [[path, path.replace(/js$/, 'ts')], indexes];
  const files = endings.map((ending) => path + ending);
  return [by === 'require' ? [path, ...files] : files, indexes];
}

export function notFound(specifier: string, by: ModuleRequest['by'], advice = ''): Missing {
  return by === 'require'
    ? { code: 'MODULE_NOT_FOUND', message: `Cannot find module '${specifier}'${advice}` }
    : { code: 'ERR_MODULE_NOT_FOUND', message: `Cannot find ${specifier}${advice}` };
}
