// The two places where stripping the types gives less than TypeScript's own compiler would.

import type { ClassBody } from 'acorn';
import { lineFinder, syntaxError } from './parse.ts';
import type { Unit } from './unit.ts';
import { targetsOf } from './accesses.ts';

/** A namespace is dropped whole, which is right only if it holds nothing but types. */
export function refuseNamespaces({ path, code, source, scopes }: Unit): void {
  const free = new Set(scopes.globalScope!.through.map(({ identifier }) => identifier.name));
  const heading = /^[ \t]*(?:export[ \t]+)?namespace[ \t]+([\w$]+)[\w$.]*\s*\{/gm;
  for (const { 0: text, 1: name, index } of source.matchAll(heading)) {
    if (!free.has(name) || code.includes(text)) continue;
    const message = `The namespace ${name} holds values, which is not supported. Use a module`;
    throw syntaxError(path, lineFinder(source)(index), message);
  }
}

/** A parameter property is assigned but not declared, so it would come after the class's fields. */
export function declareParameterProperties(unit: Unit, node: ClassBody): void {
  const { code, source, output } = unit;
  const method = node.body.find((member) => 'kind' in member && member.kind === 'constructor');
  if (code === source || method?.type !== 'MethodDefinition') return;
  const body = code.slice(method.start, method.end);
  for (const target of method.value.params.flatMap(targetsOf)) {
    const name = code.slice(target.start, target.end);
    // This is how the stripper writes it.
    const assignment = `;this.${name} = ${name};`;
    if (body.includes(assignment) && !source.includes(assignment)) {
      output.appendLeft(node.start + 1, `${name};`);
    }
  }
}
