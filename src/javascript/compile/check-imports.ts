// Refuses the imports with which Node would not start a program.

import { EngineError, type Problem } from '../../trace/problem.ts';
import { originOf, type Target } from '../modules/exports.ts';
import { isRelative } from '../modules/specifiers.ts';
import type { ModuleInfo } from '../program.ts';
import { NATIVE_EXPORTS } from './native-exports.ts';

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
    throw importError(path, line, missing.message, detail);
  }
  const passedOn = exports.map(({ from }) => from).filter((from) => typeof from !== 'number');
  for (const { request, name, line } of [...imports, ...passedOn]) {
    const origin = originOf(program, requests[request], name);
    const lacks = `${requests[request].specifier} does not export ${name}`;
    const detail = { reason: 'missing_export', subject: `${name}` } as const;
    if (!origin) throw importError(path, line, lacks, detail);
    if (origin.kind !== 'member' || origin.name === 'default') continue;
    const has = (target: Target): boolean =>
      namesOf(program, target, program[path])?.includes(origin.name) ?? true;
    if (origin.targets.some(has)) continue;
    const why = '. It is CommonJS, and Node sees no such name in its text. Use its default export';
    throw importError(path, line, origin.targets[0].builtin ? lacks : lacks + why, detail);
  }
}

function importError(
  file: string,
  line: number,
  message: string,
  detail: Problem['detail'],
): EngineError {
  return new EngineError('import', `${file}:${line}: ${message}`, { file, line, detail });
}
