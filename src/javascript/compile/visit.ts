// Sends each node of the tree to the code that compiles its kind.

import type { AnyNode } from 'acorn';
import { visitFunction, visitStaticBlock } from './functions.ts';
import { visitReference, type Use } from './references.ts';
import { visitStatement } from './statements.ts';
import { visitSuspension } from './suspensions.ts';
import { childrenOf, keyOf, unwrapped } from './tree.ts';
import { declareParameterProperties } from './typescript.ts';
import type { Unit } from './unit.ts';

/** `name` is what a function or class here would be called. */
export function visit(unit: Unit, node: AnyNode, name = ''): void {
  switch (node.type) {
    case 'Identifier':
      return visitReference(unit, node);
    case 'ThisExpression':
      if (unit.body.fn > 0) unit.body.borrowed.add('this');
      return;
    case 'FunctionDeclaration':
    case 'FunctionExpression':
    case 'ArrowFunctionExpression':
      return visitFunction(unit, node, name);
    case 'StaticBlock':
      return visitStaticBlock(unit, node);
    case 'AwaitExpression':
    case 'YieldExpression':
      return visitSuspension(unit, node);
    case 'ParenthesizedExpression':
      return visit(unit, node.expression, name);
    case 'ClassExpression':
      if (node.superClass) visit(unit, node.superClass);
      return visit(unit, node.body, node.id?.name ?? name);
    case 'ClassBody':
      declareParameterProperties(unit, node);
      return node.body.forEach((member) => visit(unit, member, name));
    case 'VariableDeclarator':
      return visitAssignment(unit, node.id, node.init);
    case 'AssignmentExpression':
    case 'AssignmentPattern':
      return visitAssignment(unit, node.left, node.right);
    case 'Property':
    case 'PropertyDefinition':
    case 'MethodDefinition': {
      if ('shorthand' in node && node.shorthand) return visitShorthand(unit, node.value);
      if (node.computed) visit(unit, node.key);
      const isConstructor = 'kind' in node && node.kind === 'constructor';
      const key = isConstructor ? name : keyOf(node.key, node.computed);
      if (node.value) visit(unit, node.value, key);
      return;
    }
    case 'CallExpression':
      visitUse(unit, node.callee, 'callee');
      return node.arguments.forEach((argument) => visit(unit, argument));
    case 'TaggedTemplateExpression':
      visitUse(unit, node.tag, 'callee');
      return visit(unit, node.quasi);
    case 'UnaryExpression':
      return visitUse(unit, node.argument, node.operator === 'typeof' ? 'typeof' : 'value');
    case 'MetaProperty':
      if (node.meta.name === 'import') {
        unit.output.update(node.start, node.end, `(${unit.names.meta}())`);
      }
      return;
    case 'ImportExpression':
      unit.output.update(node.start, node.start + 'import'.length, unit.names.dynamicImport);
      break;
  }
  if (/(Statement|Declaration)$/.test(node.type)) return visitStatement(unit, node);
  for (const child of childrenOf(node)) visit(unit, child);
}

function visitUse(unit: Unit, node: AnyNode, use: Use): void {
  const inner = unwrapped(node);
  if (inner.type === 'Identifier') visitReference(unit, inner, use);
  else visit(unit, node);
}

function visitAssignment(unit: Unit, target: AnyNode, value?: AnyNode | null): void {
  visit(unit, target);
  const member = target.type === 'MemberExpression';
  const name = member ? keyOf(target.property, target.computed) : keyOf(target, false);
  if (value) visit(unit, value, name);
}

function visitShorthand(unit: Unit, value: AnyNode): void {
  if (value.type !== 'AssignmentPattern') return visitUse(unit, value, 'shorthand');
  visitUse(unit, value.left, 'shorthand');
  visit(unit, value.right, keyOf(value.left, false));
}
