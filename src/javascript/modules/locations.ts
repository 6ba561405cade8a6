// Where a program's modules appear to be, and which of them a specifier names as the code runs.

import { posix } from 'node:path';
import { WORKING_FOLDER } from '../../machine/disk/calls.ts';
import type { ModuleInfo, ModuleRequest } from '../program.ts';
import { splitInstance } from './instances.ts';
import { isRelative, spellingsOf } from './specifiers.ts';

const locations = new Map<string, string>();

/** Each start of a process asks for all its modules' again. */
export function locationOf(path: string): string {
  if (!locations.has(path)) locations.set(path, posix.resolve(WORKING_FOLDER, path));
  return locations.get(path)!;
}

export function urlOf(instance: string): string {
  const [path, query] = splitInstance(instance);
  return `file://${locationOf(path).replace(/[^/]+/g, (name) => encodeURIComponent(name).replaceAll('%40', '@'))}${query}`;
}

/** Of a `file:` URL or a path. */
export function locationAt(address: string): string {
  return address.startsWith('file:') ? decodeURIComponent(new URL(address).pathname) : address;
}

/** The path of the module at that location, if there is one. */
export function moduleAt(
  modules: Record<string, ModuleInfo>,
  location: string,
): string | undefined {
  return Object.keys(modules).find((path) => locationOf(path) === location);
}

/** For a specifier that the compiler did not see. It can name what other code has brought in. */
export function findAmong(
  modules: Record<string, ModuleInfo>,
  specifier: string,
  from: string,
  by: ModuleRequest['by'],
): ModuleRequest | undefined {
  const named = locationAt(specifier);
  if (!isRelative(named) && !named.startsWith('/')) {
    return Object.values(modules)
      .filter((module) => module.package === modules[from]?.package)
      .flatMap(({ requests }) => requests)
      .find((request) => request.specifier === specifier);
  }
  const location = posix.resolve(posix.dirname(locationOf(from)), named);
  const path = spellingsOf(location, by)
    .flat()
    .map((spelling) => moduleAt(modules, spelling))
    .find(Boolean);
  return path === undefined ? undefined : { specifier, line: 0, by, path };
}
