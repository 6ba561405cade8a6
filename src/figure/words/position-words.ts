// A place in a run, in words: where the reader stands, and what a disk call is made on.

import { textOfSite } from '../../replay/lines.ts';
import { functionOf, markedStep, siteOf } from '../../replay/route.ts';
import type { Move } from '../../trace/trace.ts';
import { hadEffect } from '../../replay/had-effect.ts';
import type { Shown } from '../state/model.svelte.ts';
import type { FigureWords } from './words.ts';

function beforeMove(moves: Move[], at: number, words: FigureWords): string {
  if (moves[at].process < 0) return words.beforeCut;
  return (hadEffect(moves, at) ? words.beforeReply : words.beforeCall)(moves[at].op);
}

export function describePosition({ run, cursor }: Shown, words: FigureWords): string {
  const { route, trace, code } = run;
  const step = markedStep(route, cursor);
  if (cursor.atMove) {
    const { path = '' } = trace.moves[cursor.moves];
    return `${beforeMove(trace.moves, cursor.moves, words).replaceAll('`', '')} ${path}`;
  }
  if (cursor.step === route.final || step === undefined) return words.ended;
  const site = siteOf(trace, step);
  return `${words.line(site.line)}: ${textOfSite(trace, code.lines, site)}`;
}

/** For a step that has no caption. It uses the markup of `Prose`, and may be empty. */
export function describeStanding(
  { run: { route, trace }, cursor }: Shown,
  atBreakpoint: boolean,
  words: FigureWords,
): string {
  if (cursor.atMove) {
    const target = targetOf(trace.moves[cursor.moves]);
    return beforeMove(trace.moves, cursor.moves, words) + (target && ` · \`${target}\``);
  }
  if (cursor.step === route.final) return '';
  if (atBreakpoint) return words.atBreakpoint;
  if (cursor.step === route.start) return words.hint;
  const { name } = functionOf(trace, siteOf(trace, cursor.step));
  return name && !route.onRoute[trace.steps.frame[cursor.step]] ? words.inside(name) : '';
}

/** For a timer, how long it runs. */
export function targetOf({ path = '', to, delay }: Move): string {
  if (delay !== undefined) return `${delay} ms`;
  return to === undefined ? path : `${path} → ${to}`;
}
