// Gives each loop a step on its heading at every turn.

import type * as Tree from 'acorn';
import { accessesOf } from './accesses.ts';
import { inScope, noteDeclared } from './scopes.ts';
import { loosenTargets } from './sloppy.ts';
import { visitDelegated } from './suspensions.ts';
import { addStep, wrap, type Loop, type Unit } from './unit.ts';

type EachLoop = Tree.ForInStatement | Tree.ForOfStatement;
type LoopNode = Tree.WhileStatement | Tree.DoWhileStatement | Tree.ForStatement | EachLoop;

export function isLoop(node: Tree.AnyNode): node is LoopNode {
  return /^(While|DoWhile|For)/.test(node.type);
}

/** Returns the step that goes before the loop, if any. */
export function visitLoop(
  unit: Unit,
  node: LoopNode,
  labels: string[],
  visitBranch: (unit: Unit, node: Tree.AnyNode) => void,
): string | void {
  const loop: Loop = { labels };
  function visitBody(): void {
    unit.body.loops.push(loop);
    visitBranch(unit, node.body);
    unit.body.loops.pop();
  }

  if (node.type === 'ForStatement') return visitFor(unit, node, visitBody);
  if ('right' in node) return visitEach(unit, node, loop, visitBody);
  const { test } = node;
  const isTestFirst = node.type === 'WhileStatement';
  if (!isTestFirst) visitBody();
  const step = addStep(unit, isTestFirst ? node.start : test.start, test.end, accessesOf([test]));
  unit.visit(test);
  wrap(unit, test, `${step},`);
  if (isTestFirst) visitBody();
}

function visitFor(unit: Unit, node: Tree.ForStatement, visitBody: () => void): string | void {
  const { init, test, update } = node;
  const end = (update ?? test ?? init)?.end ?? node.start + 1;
  const first = init ? addStep(unit, node.start, end, accessesOf([init])) : undefined;
  let step = '';
  // Each turn has its own copy of the variables, so the test offers them anew.
  const offer = inScope(unit, node, () => {
    if (init) {
      noteDeclared(unit, init);
      // As a statement, a declaration would get a step of its own.
      const parts = init.type === 'VariableDeclaration' ? init.declarations : [init];
      for (const part of parts) unit.visit(part);
    }
    const repeated = [test, update].filter((part) => !!part);
    step = addStep(unit, node.start, end, accessesOf(repeated));
    for (const part of repeated) unit.visit(part);
    visitBody();
  });
  const probes = offer ? `${offer},${step},` : `${step},`;
  if (test) wrap(unit, test, probes);
  else unit.output.appendLeft(semicolonAfter(unit, init?.end ?? node.start) + 1, `${probes}true`);
  return first;
}

function semicolonAfter({ code }: Unit, offset: number): number {
  const commentOrSemicolon = /\/\*[^]*?\*\/|\/\/.*|;/g;
  commentOrSemicolon.lastIndex = offset;
  for (;;) {
    const match = commentOrSemicolon.exec(code)!;
    if (match[0] === ';') return match.index;
  }
}

/** These have no test, so the step comes at the end of each turn, before the next item is taken. */
function visitEach(unit: Unit, node: EachLoop, loop: Loop, visitBody: () => void): string {
  const { left, right, body } = node;
  const addHeading = (): string => addStep(unit, node.start, right.end, accessesOf([], left));
  const first = addHeading();
  if ('await' in node && node.await) visitDelegated(unit, right);
  else unit.visit(right);
  let step = '';
  loop.iteration = unit.names.iteration + unit.body.loops.length;
  const offer = inScope(unit, node, () => {
    unit.visit(left.type === 'VariableDeclaration' ? left.declarations[0] : left);
    loosenTargets(unit, left);
    visitBody();
    step = addHeading();
  });
  wrap(unit, body, `{${offer && `${offer};`}${loop.iteration}:`, `${step}}`);
  return first;
}

export function visitContinue(unit: Unit, node: Tree.ContinueStatement): void {
  const label = node.label?.name;
  const loop = unit.body.loops.findLast(({ labels }) => !label || labels.includes(label));
  if (loop?.iteration) unit.output.update(node.start, node.end, `break ${loop.iteration};`);
}
