// Finds the modules that code may load as it runs, so that they are compiled beforehand.

import type { AnyNode, CallExpression, ImportExpression } from 'acorn';
import type { ModuleRequest } from '../program.ts';
import { keyOf, unwrapped } from './tree.ts';
import type { Unit } from './unit.ts';

export function noteImport(unit: Unit, node: ImportExpression): void {
  note(unit, node.source, 'import()');
}

export function noteRequire(unit: Unit, { callee, arguments: [first] }: CallExpression): void {
  if (first && mayBeRequire(unit, callee)) note(unit, first, 'require');
}

/** A wrong guess is harmless: what is never loaded is never missed. */
function mayBeRequire(unit: Unit, callee: AnyNode): boolean {
  const node = unwrapped(callee);
  if (node.type === 'CallExpression') return makesRequire(unit, node);
  if (node.type === 'SequenceExpression') return mayBeRequire(unit, node.expressions.at(-1)!);
  if (node.type === 'MemberExpression') {
    const key = keyOf(node.property, node.computed) ?? '';
    return key === 'resolve'
      ? mayBeRequire(unit, node.object)
      : /(require|getBuiltinModule)$/i.test(key);
  }
  if (node.type !== 'Identifier') return false;
  const declared = unit.references.get(node)?.resolved?.defs[0];
  const value = declared?.type === 'Variable' ? (declared.node.init as AnyNode | null) : null;
  return /require\d*$/i.test(node.name) || (!!value && makesRequire(unit, value));
}

function makesRequire({ code }: Unit, node: AnyNode): boolean {
  if (node.type !== 'CallExpression') return false;
  return /createRequire\)?$/.test(code.slice(node.callee.start, node.callee.end));
}

function note({ info, lineAt }: Unit, argument: AnyNode, by: ModuleRequest['by']): void {
  for (const specifier of textsOf(argument)) {
    if (info.requests.some((one) => one.by === by && one.specifier === specifier)) continue;
    info.requests.push({ specifier, line: lineAt(argument.start), by });
  }
}

/** What an expression can be, as far as that shows without running it. */
function textsOf(expression: AnyNode): string[] {
  const node = unwrapped(expression);
  switch (node.type) {
    case 'Literal':
      return typeof node.value === 'string' ? [node.value] : [];
    case 'TemplateLiteral':
      return node.expressions.length === 0 ? [node.quasis[0].value.cooked!] : [];
    case 'ConditionalExpression':
      return [node.consequent, node.alternate].flatMap(textsOf);
    default:
      return [];
  }
}
