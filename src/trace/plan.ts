// A plan as text and as data: `0.read 1.end 0.rename=EIO`. docs/plans.md has the grammar.

import { FAULT_ROWS, FAULTS, rowOf, type Fault } from './faults.ts';
import { MOVE_PARTS } from './moves.ts';
import { EngineError } from './problem.ts';
import type { Move } from './trace.ts';

/** The op `end` is the end of a process or, with process -1, of the last stage. */
export type PlannedMove = Pick<Move, 'process' | 'op' | 'nth' | 'fault' | 'part'>;

export type MadeMove = PlannedMove & Partial<Pick<Move, 'issued' | 'overtook'>>;

const MOVE = /^(?:(\d{1,5})\.)?([a-z]+)([1-9]\d{0,8})?(?:=(.*))?$/;

const SEED = /^seed=(\d{1,9})$/;

const MOVE_FORM =
  'a move looks like 0.rename or 1.fsync2=EIO, and names a disk call and not a function: ' +
  'readFile makes a read, and writeFile an open and a write';

/** What a process does in passing. It is a move only where a plan holds it up or breaks it. */
const IN_PASSING = ['clock', 'alive', 'exit'];

function isInPassing(op: string): boolean {
  return IN_PASSING.includes(op);
}

/** False for a timer, for the end, and for what a process does in passing. */
export function isCall(op: string): boolean {
  return op !== 'timer' && op !== 'end' && !isInPassing(op);
}

function wordsOf(text: string): string[] {
  return text.match(/\S+/g) ?? [];
}

function isSeed(word: string): boolean {
  return word.startsWith('seed=');
}

/** The number that decides all that is left to chance. Throws `bad_plan`. */
export function seedOf(text: string): number {
  const [word, second] = wordsOf(text).filter(isSeed);
  if (second) reject(second, 'a plan has one seed');
  if (!word) return 0;
  return Number((SEED.exec(word) ?? reject(word, 'a seed is a whole number, as in seed=7'))[1]);
}

/** The moves of a plan. Throws `bad_plan`. */
export function parsePlan(text: string): PlannedMove[] {
  seedOf(text);
  return wordsOf(text)
    .filter((word) => !isSeed(word))
    .map((word) => {
      const [, process, op, nth, how] = MOVE.exec(word) ?? reject(word, MOVE_FORM);
      const move: PlannedMove = { process: Number(process ?? -1), op, nth: Number(nth ?? 1) };
      const part = MOVE_PARTS.find((one) => one === how);
      if (part) move.part = part;
      else if (how !== undefined) move.fault = parseFault(word, how);
      const objection = objectionTo(move, word);
      return objection ? reject(word, objection) : move;
    });
}

function objectionTo({ process, op, nth, fault, part }: PlannedMove, word: string): string | false {
  const row = fault && rowOf(fault);
  if (op === 'end' && nth > 1) return 'the end takes no number';
  if (process < 0 && op !== 'end') return `name the process, as in 0.${word}`;
  if (process < 0) return row?.sequel !== 'blackout' && 'the end takes only a power cut';
  if (op === 'end') return Boolean(row ?? part) && 'a fault falls on a call or a timer';
  switch (row?.fallsOn ?? part) {
    case 'call':
      return !isCall(op) && 'only a call can fail';
    case 'write':
      return op !== 'write' && `only a write can be ${fault!.kind}`;
    case 'effect':
      return !isCall(op) && 'only a call has an effect';
    case 'start':
      return op !== 'read' && 'only a read has a start';
    case 'hold':
      return !isInPassing(op) && `only ${IN_PASSING.join(', ')} can be held`;
    case 'early':
      return op !== 'timer' && 'only a timer can be early';
    default:
      return false;
  }
}

function parseFault(word: string, text: string): Fault {
  let fault: Fault | undefined;
  try {
    for (const row of FAULT_ROWS) fault ??= row.read(text);
  } catch (error) {
    reject(word, (error as Error).message);
  }
  const names = Object.keys(FAULTS).filter((kind) => kind !== 'error');
  return fault ?? reject(word, `a fault is ${names.join(', ')} or a code such as EIO`);
}

function reject(word: string, why: string): never {
  const detail = { reason: 'unreadable_move', subject: word } as const;
  throw new EngineError('bad_plan', `Cannot read "${word}" in the plan: ${why}.`, { detail });
}

/** Its process would have made it next if it went on alone. */
export function isPlain({ fault, part, overtook }: MadeMove): boolean {
  return !fault && !part && !overtook;
}

/**
 * A plan that makes exactly these moves first. Given a trace's moves from its start, it leaves
 * out each one that a process makes anyway on the way to its next call.
 */
export function planOf(moves: MadeMove[], seed = 0): string {
  const words: string[] = [];
  let onTheWay = false;
  for (let index = moves.length - 1; index >= 0; index--) {
    const move = moves[index];
    if (onTheWay && isPlain(move) && move.process === moves[index + 1].process) continue;
    words.push(wordOf(move));
    // A call that was pending earlier would go at once, ahead of the moves left out.
    onTheWay = move.issued?.moves === index;
  }
  if (seed) words.push(`seed=${seed}`);
  return words.reverse().join(' ');
}

export function wordOf({ process, op, nth, fault, part }: PlannedMove): string {
  const call = `${process < 0 ? '' : `${process}.`}${op}${nth > 1 ? nth : ''}`;
  const how = fault ? rowOf(fault).write(fault) : part;
  return how ? `${call}=${how}` : call;
}
