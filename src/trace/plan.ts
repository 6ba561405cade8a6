// A plan as text and as data: `0.read 1.end 0.rename=EIO`. docs/plans.md has the grammar.

import type { Fault } from './moves.ts';
import { EngineError } from './problem.ts';
import type { Move } from './trace.ts';

/** The op `end` is the end of a process or, with process -1, of the last stage. */
export type PlannedMove = Pick<Move, 'process' | 'op' | 'nth' | 'fault'>;

export type MadeMove = PlannedMove & Partial<Pick<Move, 'issued' | 'overtook'>>;

const MOVE = /^(?:(\d{1,5})\.)?([a-z]+)([1-9]\d{0,8})?(?:=(.*))?$/;
const SURVIVOR = /^([^@]+)@(old|new|half|empty|\d+)$/;

/** Throws `bad_plan`. */
export function parsePlan(text: string): PlannedMove[] {
  const words = text.match(/\S+/g) ?? [];
  return words.map((word, index) => {
    const [, process, op, nth, faultText] =
      MOVE.exec(word) ?? reject(word, 'a move looks like 0.rename or 1.fsync2=EIO');
    const move: PlannedMove = { process: Number(process ?? -1), op, nth: Number(nth ?? 1) };
    if (faultText !== undefined) move.fault = parseFault(word, faultText);
    const kind = move.fault?.kind;
    if (process === undefined) {
      if (op !== 'end') reject(word, `name the process, as in 0.${word}`);
      if (kind !== 'power' || index < words.length - 1) {
        reject(word, 'the end takes only a power cut, as the last move');
      }
    } else if (op === 'end' && kind) reject(word, 'a fault falls on a call or a timer');
    if (op === 'end' && nth) reject(word, 'the end takes no number');
    if (op === 'timer' && kind === 'error') reject(word, 'a timer cannot fail');
    return move;
  });
}

function parseFault(word: string, text: string): Fault {
  if (text === 'kill') return { kind: 'kill' };
  if (/^E[A-Z]+$/.test(text)) return { kind: 'error', code: text };
  if (text === 'power') return { kind: 'power', survivors: {} };
  if (!text.startsWith('power:')) reject(word, 'a fault is kill, power or a code such as EIO');
  const survivors = text
    .slice('power:'.length)
    .split(',')
    .map((survivor) => {
      const [, path, option] =
        SURVIVOR.exec(survivor) ??
        reject(word, 'a survivor is PATH@old, @new, @half, @empty or, for a folder, @COUNT');
      try {
        return [decodeURIComponent(path), option];
      } catch {
        return reject(word, 'write a % in a path as %25');
      }
    });
  return { kind: 'power', survivors: Object.fromEntries(survivors) };
}

function reject(word: string, why: string): never {
  throw new EngineError('bad_plan', `Cannot read "${word}" in the plan: ${why}.`);
}

/**
 * A plan that makes exactly these moves first. Given a trace's moves from its start, it leaves
 * out each one that a process makes anyway on the way to its next call.
 */
export function planOf(moves: MadeMove[]): string {
  const words: string[] = [];
  let onTheWay = false;
  for (let index = moves.length - 1; index >= 0; index--) {
    const move = moves[index];
    if (onTheWay && move.process === moves[index + 1].process && !move.fault && !move.overtook) {
      continue;
    }
    words.push(wordOf(move));
    // A call that was pending earlier would go at once, ahead of the moves left out.
    onTheWay = move.issued?.moves === index;
  }
  return words.reverse().join(' ');
}

function wordOf({ process, op, nth, fault }: PlannedMove): string {
  const call = `${process < 0 ? '' : `${process}.`}${op}${nth > 1 ? nth : ''}`;
  if (!fault) return call;
  if (fault.kind !== 'power') return `${call}=${fault.kind === 'kill' ? 'kill' : fault.code}`;
  const survivors = Object.entries(fault.survivors).map(
    ([path, option]) => `${path.replace(/[\s,@%]/g, encodeURIComponent)}@${option}`,
  );
  return `${call}=power${survivors.length > 0 ? `:${survivors.join(',')}` : ''}`;
}
