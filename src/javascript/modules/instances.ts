// An ES module runs once for each URL, so `a.mjs?v=2` is another instance of the same code.

import type { ModuleRequest, Program } from '../program.ts';

/** No path holds it. */
const MARK = '\0';

/** A specifier of `import` without its query and fragment, and those. */
export function splitQuery(specifier: string): [plain: string, query: string] {
  const at = /^(\.*\/|file:)/.test(specifier) ? specifier.search(/[?#]/) : -1;
  return at < 0 ? [specifier, ''] : [specifier.slice(0, at), specifier.slice(at)];
}

export function splitInstance(instance: string): [path: string, query: string] {
  const at = instance.indexOf(MARK);
  return at < 0 ? [instance, ''] : [instance.slice(0, at), instance.slice(at + 1)];
}

/** The request for its own instance, which this adds to `modules`. */
export function instanceFor(request: ModuleRequest, modules: Program): ModuleRequest {
  const [, query] = splitQuery(request.specifier);
  const { path = '', by } = request;
  if (!query || by === 'require' || modules[path]?.format !== 'module') return request;
  const [plain] = splitInstance(path);
  modules[plain + MARK + query] = modules[plain];
  return { ...request, path: plain + MARK + query };
}

/** The same program, with the instances that its import declarations ask for. */
export function withInstances(program: Program): Program {
  const modules = { ...program };
  const hasQuery = ({ specifier, by }: ModuleRequest): boolean => !by && !!splitQuery(specifier)[1];
  const asking = Object.keys(program).filter((path) => program[path].requests.some(hasQuery));
  for (const path of asking) modules[path] = { ...program[path] };
  for (const path of asking) {
    modules[path].requests = program[path].requests.map((one) => instanceFor(one, modules));
  }
  return modules;
}
