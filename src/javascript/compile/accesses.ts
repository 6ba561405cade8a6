// What a statement reads, declares or assigns, as paths from a variable.

import type { AnyNode } from 'acorn';
import type { SiteEntry } from '../program.ts';
import { childrenOf, isFunction, keyOf, unwrapped } from './tree.ts';

/** `isExact` is false once a computed key has cut the path short: `a[i].b` gives `a`. */
function pathOf(target: AnyNode): { path: string[]; isExact: boolean } | undefined {
  const node = unwrapped(target);
  if (node.type === 'Identifier') return { path: [node.name], isExact: true };
  if (node.type === 'ThisExpression') return { path: ['this'], isExact: true };
  if (node.type !== 'MemberExpression') return undefined;
  const owner = pathOf(node.object);
  const key = keyOf(node.property, node.computed);
  if (!owner?.isExact || key === undefined) return owner && { path: owner.path, isExact: false };
  return { path: [...owner.path, key], isExact: true };
}

/** The variables and members that a pattern assigns to. */
export function targetsOf(node: AnyNode | null): AnyNode[] {
  switch (node?.type) {
    case undefined:
      return [];
    case 'VariableDeclaration':
      return node.declarations.flatMap(({ id }) => targetsOf(id));
    case 'ObjectPattern':
      return node.properties.flatMap(targetsOf);
    case 'ArrayPattern':
      return node.elements.flatMap(targetsOf);
    case 'Property':
      return targetsOf(node.value);
    case 'RestElement':
      return targetsOf(node.argument);
    case 'AssignmentPattern':
      return targetsOf(node.left);
    default:
      return [node!];
  }
}

function writesOf(parts: AnyNode[], target?: AnyNode): string[][] {
  const paths = new Map<string, string[]>();

  function add(pattern: AnyNode): void {
    for (const one of targetsOf(pattern)) {
      const path = pathOf(one)?.path;
      if (path) paths.set(JSON.stringify(path), path);
    }
  }

  function search(node: AnyNode): void {
    if (isFunction(node) || node.type === 'ClassBody') return;
    if (node.type === 'VariableDeclarator') add(node.id);
    else if (node.type === 'AssignmentExpression') add(node.left);
    else if (node.type === 'UpdateExpression') add(node.argument);
    childrenOf(node).forEach(search);
  }

  if (target) add(target);
  parts.forEach(search);
  return [...paths.values()];
}

/** The parts of an expression that are evaluated whenever it is. */
function certainPartsOf(node: AnyNode): AnyNode[] {
  switch (node.type) {
    case 'LogicalExpression':
      return [node.left];
    case 'ConditionalExpression':
      return [node.test];
    case 'VariableDeclarator':
      return node.init ? [node.init] : [];
    case 'AssignmentExpression':
      if (node.operator === '=') return [node.right];
      return ['&&=', '||=', '??='].includes(node.operator) ? [node.left] : [node.left, node.right];
    case 'Property':
      return [node.value];
    case 'MemberExpression':
      return [node.object];
    case 'CallExpression':
    case 'NewExpression':
      return [...(node.callee.type === 'Identifier' ? [] : [node.callee]), ...node.arguments];
    case 'ChainExpression':
    case 'ClassDeclaration':
    case 'ClassExpression':
    case 'BreakStatement':
    case 'ContinueStatement':
      return [];
    default:
      return isFunction(node) ? [] : childrenOf(node);
  }
}

function isSuspension({ type }: AnyNode): boolean {
  return type === 'AwaitExpression' || type === 'YieldExpression';
}

function suspends(node: AnyNode): boolean {
  return isSuspension(node) || (!isFunction(node) && childrenOf(node).some(suspends));
}

/** Only what is certain to be read, and before the statement first waits. */
function readsOf(parts: AnyNode[]): string[][] {
  const paths = new Map<string, string[]>();
  let hasWaited = false;

  function search(node: AnyNode): void {
    if (hasWaited) return;
    const path = pathOf(node)?.path;
    if (path) return void paths.set(JSON.stringify(path), path);
    const certain = certainPartsOf(node);
    certain.forEach(search);
    if (isFunction(node)) return;
    const others = childrenOf(node).filter((one) => !certain.includes(one));
    hasWaited ||= isSuspension(node) || others.some(suspends);
  }

  parts.forEach(search);
  return [...paths.values()];
}

export type Accesses = Pick<SiteEntry, 'reads' | 'writes'>;

/** `target` is the left side of a `for…of`, which is assigned without an assignment. */
export function accessesOf(parts: AnyNode[], target?: AnyNode): Accesses {
  return { reads: readsOf(parts), writes: writesOf(parts, target) };
}
