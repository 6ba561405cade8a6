// Compiles `with`, which strict code cannot have. Template libraries still write it.

import type { Identifier, WithStatement } from 'acorn';
import type { Reference } from 'eslint-scope';
import type { Unit } from './unit.ts';

/** The constant that holds the statement's object. */
function holderOf({ names }: Unit, node: WithStatement): string {
  return names.hoisted + node.start;
}

export function visitWith(unit: Unit, node: WithStatement): void {
  const { object, body } = node;
  unit.visit(object);
  unit.withs.push(node);
  unit.visit(body);
  unit.withs.pop();
  unit.output.update(node.start, object.start, `{const ${holderOf(unit, node)}=Object((`);
  unit.output.update(object.end, body.start, '));');
  unit.output.appendLeft(node.end, '}');
}

/**
 * What has the name as a member: the object of a `with` around it, or else one that stands for the
 * variable. `plain` is the code for that variable. Nothing if no `with` comes between.
 */
export function ownerInWith(unit: Unit, reference: Reference, plain: string): string | undefined {
  const { name } = reference.identifier as Identifier;
  if (reference.init || name === 'arguments') return undefined;
  const declaredAt = reference.resolved?.scope.block.range?.[0] ?? -1;
  const between = unit.withs.filter(({ start }) => start >= declaredAt);
  if (between.length === 0) return undefined;
  const tests = between.map((node) => holderOf(unit, node)).map((it) => `"${name}"in ${it}?${it}:`);
  const { error: value } = unit.names;
  const variable = `{get ${name}(){return ${plain}},set ${name}(${value}){${plain}=${value}}}`;
  return `(${tests.reverse().join('')}${variable})`;
}
