// Why a move of a run's plan never came.

import { parsePlan } from '../../trace/plan.ts';
import type { Trace } from '../../trace/trace.ts';
import type { Language } from '../../trace/words.ts';

const en = {
  unmet: (move: string, why: string) => `The plan’s \`${move}\` never came: ${why}.`,
  noProcess: (index: number) => `the run has no process ${index}`,
  notAtRisk: 'what it names as surviving was not at risk in that cut',
  stopped: 'the run stopped before its end',
  elsewhere: (name: string) =>
    `${name} could not make that call at that point, and made it at another`,
  tooFew: (name: string, op: string, made: number) =>
    `${name} came to ${made === 0 ? 'no' : `only ${made}`} \`${op}\``,
};

const zh: typeof en = {
  unmet: (move, why) => `计划里的 \`${move}\` 没有发生：${why}。`,
  noProcess: (index) => `这次运行没有进程 ${index}`,
  notAtRisk: '它指名要留下的内容，在那次断电时并没有丢失的风险',
  stopped: '运行没有走到结尾',
  elsewhere: (name) => `${name} 在那个时刻无法进行这次调用，而是在别的时刻进行的`,
  tooFew: (name, op, made) =>
    made === 0 ? `${name} 一次 \`${op}\` 也没有执行` : `${name} 只执行了 ${made} 次 \`${op}\``,
};

function reasonFor(word: string, { moves, processes }: Trace, words: typeof en): string {
  const [{ process, op, nth, fault }] = parsePlan(word);
  const own = moves.filter((move) => move.process === process && move.op === op);
  const made = own.findLast((move) => move.nth === nth);
  if (fault?.kind === 'power' && made?.fault?.kind === 'power') return words.notAtRisk;
  if (process < 0) return words.stopped;
  if (process >= processes.length) return words.noProcess(process);
  const name = `\`${processes[process].name}\``;
  if (made) return words.elsewhere(name);
  return words.tooFew(name, op, new Set(own.map((move) => move.nth)).size);
}

/** The first one explains the rest, which were planned to follow it. */
export function describeUnmet(trace: Trace, language: Language): string[] {
  const words = { en, zh }[language];
  return (trace.unmet ?? [])
    .slice(0, 1)
    .map((word) => words.unmet(word, reasonFor(word, trace, words)));
}
