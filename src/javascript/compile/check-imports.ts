// Refuses the imports with which Node would not start a program.

import { EngineError } from '../../trace/problem.ts';
import { originOf, type Target } from '../modules/exports.ts';
import { isRelative } from '../modules/specifiers.ts';
import type { ModuleInfo } from '../program.ts';
import { NATIVE_EXPORTS } from './native-exports.ts';
import { syntaxError } from './parse.ts';

type Modules = Record<string, ModuleInfo>;

/** Nothing where they show only as the module runs. */
function namesOf(
  program: Modules,
  { path, builtin }: Target,
  from: ModuleInfo,
): string[] | undefined {
  if (builtin === undefined) return from.isLoose ? undefined : program[path!]?.named;
  const { nodeMembers, named = [] } = program[`node:${builtin}`] ?? {};
  return nodeMembers ? [...nodeMembers, ...named] : NATIVE_EXPORTS[builtin];
}

export function checkImports(program: Modules, path: string): void {
  const { requests, imports, exports } = program[path];
  for (const { specifier, missing, by, line } of requests) {
    if (!missing || by) continue;
    const isFile = missing.code === 'ERR_MODULE_NOT_FOUND' && isRelative(specifier);
    const detail = isFile ? ({ reason: 'missing_file', subject: specifier } as const) : undefined;
    throw new EngineError('syntax', `${path}:${line}: ${missing.message}`, {
      file: path,
      line,
      detail,
    });
  }
  const passedOn = exports.map(({ from }) => from).filter((from) => typeof from !== 'number');
  for (const { request, name, line } of [...imports, ...passedOn]) {
    const origin = originOf(program, requests[request], name);
    const lacks = `${requests[request].specifier} does not export ${name}`;
    if (!origin) throw syntaxError(path, line, lacks);
    if (origin.kind !== 'member' || origin.name === 'default') continue;
    const has = (target: Target): boolean =>
      namesOf(program, target, program[path])?.includes(origin.name) ?? true;
    if (origin.targets.some(has)) continue;
    const why = '. It is CommonJS, and Node sees no such name in its text. Use its default export';
    throw syntaxError(path, line, origin.targets[0].builtin ? lacks : lacks + why);
  }
}
