// Takes a frame off the stack at each `await` and `yield`, and puts it back afterwards.

import type { AwaitExpression, Expression, YieldExpression } from 'acorn';
import { wrap, type Unit } from './unit.ts';

function noteSuspension({ body, info }: Unit): void {
  if (body.fn === 0) info.awaits = true;
}

/** The operand of `yield*` or `for await`. */
export function visitDelegated(unit: Unit, operand: Expression): void {
  noteSuspension(unit);
  unit.visit(operand);
  const { delegate, frame } = unit.names;
  const text = operand.type === 'Identifier' ? operand.name : '(intermediate value)';
  wrap(unit, operand, ` ${delegate}(${frame},`, `,"${text}")`);
}

export function visitSuspension(unit: Unit, node: AwaitExpression | YieldExpression): void {
  const { pause, resume, frame } = unit.names;
  const { argument } = node;
  if (!argument) wrap(unit, node, '', ` ${pause}(${frame})`);
  else if ('delegate' in node && node.delegate) visitDelegated(unit, argument);
  else {
    noteSuspension(unit);
    unit.visit(argument);
    wrap(unit, argument, ` ${pause}(${frame},`, ')');
  }
  wrap(unit, node, `${resume}(${frame},`, ')');
}
