// Compiles the built-in modules from ../builtins/ and the libraries behind them. A bundle holds
// the results in place of this file: see scripts/precompile-builtins.js.

import { existsSync, readFileSync } from 'node:fs';
import { builtinModules, createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';
import { ON_DEMAND } from '../modules/on-demand.ts';
import { isNative } from '../modules/specifiers.ts';
import type { ModuleRequest } from '../program.ts';
import { compile, type CompiledModule } from './compile.ts';
import { installedPackages } from './node-modules.ts';
import { isPackagePath } from './packages.ts';

const HERE = fileURLToPath(import.meta.url);
const FOLDER = HERE.replace(/compile.builtins\.ts$/, 'builtins');
const LIBRARY = 'node:internal/node_modules/';

/** These are left out because loading them, to list their members, prints a warning. */
const PUBLIC = builtinModules.filter((name) => !/^(_|node:|sys$|wasi$|punycode$)/.test(name));

/** Every path that a program can start from. */
export const BUILTIN_PATHS = [...new Set([...PUBLIC, ...ON_DEMAND])]
  .filter((name) => !isNative(name))
  .map((name) => `node:${name}`);

/** The libraries' own stand-ins for Node's modules, which ours replace. */
const STAND_INS: Record<string, string> = {
  'process/': 'process',
  'util/': 'util',
  'string_decoder/': 'string_decoder',
  'abort-controller': 'internal/abort',
};

/** They build large tables as they load, which each start of a process would do again. */
const SHARED = /^node_modules\/(crc-32|fflate|@noble\/hashes)\//;

const packages = installedPackages({ entry: HERE, base: FOLDER });
const compiled = new Map<string, CompiledModule>();

export { ON_DEMAND };
export const builtinLicenses = packages.licenses;

/** Nothing if Node has no such module. */
export function builtinModule(path: string): CompiledModule | undefined {
  if (!BUILTIN_PATHS.includes(path) && !path.startsWith('node:internal/')) return undefined;
  if (!compiled.has(path)) compiled.set(path, compileBuiltin(path));
  return compiled.get(path);
}

function compileBuiltin(path: string): CompiledModule {
  const name = path.slice('node:'.length);
  const from = path.startsWith(LIBRARY) ? name.replace('internal/', '') : `${name}.ts`;
  const file = packages.fileOf(from);
  // Of a module with no file, every member is refused.
  const source = existsSync(file) ? readFileSync(file, 'utf8') : 'export default {}';
  const module = compile(from, source, { type: packages.about(from).type, hasProbes: false });
  return {
    ...module,
    requests: module.requests.map((request) => resolved(request, from)),
    ...(SHARED.test(from) && { isShared: true }),
    ...(PUBLIC.includes(name) && membersInNode(name)),
  };
}

function resolved(request: ModuleRequest, from: string): ModuleRequest {
  const { specifier, by } = request;
  const isLibrary = isPackagePath(from);
  const isBuiltin = specifier.includes(':') || (isLibrary && PUBLIC.includes(specifier));
  if (isBuiltin) return { ...request, builtin: specifier.replace(/^node:/, '') };
  if (isLibrary && STAND_INS[specifier]) return { ...request, builtin: STAND_INS[specifier] };
  const found = packages.resolve(specifier, from, by);
  if (typeof found !== 'string') throw new Error(`${from}: ${found.message}`);
  const name = isPackagePath(found) ? `internal/${found}` : found.replace(/\.ts$/, '');
  return { ...request, path: `node:${name}` };
}

/** Some are getters that warn when they are read, so none is read. */
function membersInNode(name: string): Pick<CompiledModule, 'nodeMembers' | 'named'> {
  const members = Object.getOwnPropertyDescriptors(createRequire(HERE)(`node:${name}`));
  const named = Object.keys(members).filter((member) => members[member].enumerable);
  const nodeMembers = named.filter((member) => {
    const { get, value } = members[member];
    return !member.startsWith('_') && (get || Object(value) === value);
  });
  return { nodeMembers, named: named.filter((member) => !nodeMembers.includes(member)) };
}
