// Lists the variables of each scope, and writes the code that offers them to a capture.

import type { AnyNode, VariableDeclaration } from 'acorn';
import type { Scope, Variable } from 'eslint-scope';
import type { Node } from 'estree';
import { strictName } from './sloppy.ts';
import { keyOf } from './tree.ts';
import type { Unit } from './unit.ts';

/** A call cannot take many more arguments than this. */
const MOST_VARIABLES = 10_000;

export function scopeOf(unit: Pick<Unit, 'scopes'>, node: AnyNode): Scope | null {
  return unit.scopes.acquire(node as Node, true);
}

export function isImport(variable: Variable): boolean {
  return variable.defs[0]?.type === 'ImportBinding';
}

/** CommonJS's way to import. A reader has no more use for such a variable than for an import. */
export function isRequired({ defs: [definition], references }: Variable): boolean {
  let value = definition?.type === 'Variable' ? (definition.node.init as AnyNode | null) : null;
  while (value?.type === 'MemberExpression') value = value.object;
  if (value?.type !== 'CallExpression' || keyOf(value.callee, false) !== 'require') return false;
  const isData = value.arguments.some((one) => keyOf(one, true)?.endsWith('.json'));
  return !isData && references.every((one) => one.init || !one.isWrite());
}

/** Reserves a row of the table, for `closeScope` to fill in. */
export function openScope({ info, body }: Unit): void {
  body.scope = info.scopes.push({ parent: body.scope, names: [], deadUntil: [] }) - 1;
}

/** Returns an expression to run each time that the scope is entered, or nothing. */
export function closeScope(unit: Unit, scope: Scope, borrowed: Iterable<string> = []): string {
  const index = unit.body.scope;
  const { parent, names, deadUntil } = unit.info.scopes[index];
  const add = (name: string, site = -1): void => {
    if (names.length < MOST_VARIABLES) deadUntil[names.push(name) - 1] = site;
  };
  for (const name of borrowed) add(name);
  for (const variable of scope.variables) {
    // `arguments` has no definition.
    if (variable.defs.length === 0 || isImport(variable) || isRequired(variable)) continue;
    add(variable.name, unit.deadUntil.get(variable));
  }
  unit.body.scope = parent;
  if (names.length === 0) return '';
  const { frame, scope: offer } = unit.names;
  return `${frame}<0&&${offer}(${frame},${index},${names.map((name) => `()=>${strictName(unit, name)}`)})`;
}

/** Compiles the inside of a block, loop, switch or catch clause. Returns as `closeScope` does. */
export function inScope(unit: Unit, node: AnyNode, visit: () => void): string {
  const scope = scopeOf(unit, node);
  const hasVariables = scope !== null && scope.variables.length > 0;
  if (hasVariables) openScope(unit);
  visit();
  return hasVariables ? closeScope(unit, scope) : '';
}

/** Notes that the latest site is the one that declares these variables. */
export function noteDeclared(unit: Unit, node: AnyNode): void {
  const site = unit.info.sites.length - 1;
  const note = (declaration: AnyNode, until: number): void => {
    for (const variable of unit.scopes.getDeclaredVariables(declaration as Node)) {
      unit.deadUntil.set(variable, until);
    }
  };
  if (node.type === 'ClassDeclaration') note(node, site);
  if (node.type !== 'VariableDeclaration' || node.kind === 'var') return;
  const { declarations }: VariableDeclaration = node;
  // All but the last get their values while the statement is still running.
  declarations.forEach((one, index) =>
    note(one, index < declarations.length - 1 ? site - 1 : site),
  );
}
