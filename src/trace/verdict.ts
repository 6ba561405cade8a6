// What a search may claim: one plain sentence, and the details that name its bounds and what it only sampled.

import type { FaultKind } from './faults.ts';
import type { Bounds, Chance, Covered, Search } from './outcome.ts';
import { counted, type Language } from './words.ts';

export type Findings = Omit<Search, 'outcomes' | 'unlisted' | 'runs'>;

const WORDING = {
  en: {
    kinds: { kill: 'a kill', power: 'a power cut', error: 'a failed call', pause: 'a long pause' },
    faults: (most: number, kinds: string) =>
      most === 0 ? 'no faults' : `up to ${counted(most, 'fault')} (${kinds})`,
    switches: (most: number) =>
      most === 0 ? 'no switches' : `up to ${counted(most, 'switch', 'switches')}`,
    runs: (faults: string, switches?: string) =>
      `every run with ${faults}${switches ? ` and ${switches}` : ''}`,
    and: ', and ',
    space: ' ',
    exact: (faults: string) => `There are no others in any run with ${faults}.`,
    bounded: (faults: string) =>
      `There are no others in runs with ${faults}, within the search’s bounds.`,
    sampled: (faults: string) =>
      `No others turned up in runs with ${faults}, but some things were only sampled.`,
    unfinished: 'There may be others: the search did not finish.',
    tried: (runs: string) => `It tried ${runs}.`,
    nothing: 'It stopped before it had covered any kind of run in full.',
    aSwitch:
      'A switch is a departure from the plainest order, as when one process cuts in on another.',
    timers: (most: number) =>
      `Each process could have ${counted(most, 'early timer')}, which fire while something else could move.`,
    loops:
      'A process whose try failed, or got the same answers again, was taken to be as it was before, until it gave up.',
    cuts: 'Of the ways in which a crash can tear what was being written, only a sample was tried.',
    chances: {
      time: 'the clock',
      files: 'the times or inode numbers of files',
      random: 'random values',
      listing: 'the order of a folder’s names',
    },
    chance: (what: string, seeds: number) =>
      `The program depends on ${what}. That is left to chance, and was only sampled, with ${counted(seeds, 'seed')}.`,
    unvaried: { hash: 'Python’s hash seed, which orders sets of text, was not varied.' },
  },
  zh: {
    kinds: { kill: '进程被杀', power: '断电', error: '调用失败', pause: '长时间停顿' },
    faults: (most: number, kinds: string) =>
      most === 0 ? '没有故障' : `至多 ${most} 次故障（${kinds}）`,
    switches: (most: number) => (most === 0 ? '没有切换' : `至多 ${most} 次切换`),
    runs: (faults: string, switches?: string) =>
      `${faults}${switches ? `且${switches}` : ''}的所有运行`,
    and: '，以及',
    space: '',
    exact: (faults: string) => `在${faults}的所有运行中，没有别的结果。`,
    bounded: (faults: string) => `在搜索的范围内，${faults}的运行没有别的结果。`,
    sampled: (faults: string) => `在${faults}的运行中没有发现别的结果，但有些情况只是抽样试过。`,
    unfinished: '可能还有别的结果：搜索没有做完。',
    tried: (runs: string) => `已经试完${runs}。`,
    nothing: '搜索停止时还没有试完任何一类运行。',
    aSwitch: '切换是指偏离最平常的顺序，比如一个进程插到另一个进程前面。',
    timers: (most: number) =>
      `每个进程至多有 ${most} 个定时器提前触发，也就是在别处还能往下走时触发。`,
    loops: '进程尝试失败，或者重试后得到同样的回答时，搜索认为它的状态没有变，直到它放弃为止。',
    cuts: '崩溃可以用很多种方式撕裂正在写的内容，这里只试了其中一部分。',
    chances: {
      time: '时钟',
      files: '文件的时间或 inode 编号',
      random: '随机值',
      listing: '文件夹中名字的顺序',
    },
    chance: (what: string, seeds: number) =>
      `程序依赖${what}。这些由偶然决定，只用 ${seeds} 个种子抽样试过。`,
    unvaried: { hash: 'Python 的哈希种子决定文本集合的顺序，搜索没有改变过它。' },
  },
};

function listOf(items: string[], type: Intl.ListFormatType, language: Language): string {
  return new Intl.ListFormat(language, { type }).format(items);
}

function faultsIn({ faults }: Pick<Bounds, 'faults'>, most: number, language: Language): string {
  const words = WORDING[language];
  const kinds = faults.map((kind: FaultKind) => words.kinds[kind]);
  return words.faults(most, listOf(kinds, 'disjunction', language));
}

/** The runs that were tried in full, such as "every run with no faults and up to 3 switches". */
export function coverageOf(
  bounds: Pick<Bounds, 'faults'>,
  covered: Covered[],
  language: Language,
): string | undefined {
  const words = WORDING[language];
  const groups = covered.flatMap((switches, most) =>
    switches === covered[most + 1] || switches === -1
      ? []
      : words.runs(
          faultsIn(bounds, most, language),
          switches === 'all' ? undefined : words.switches(switches),
        ),
  );
  return groups.join(words.and) || undefined;
}

/** All that those searches tried in full. Empty if that is nothing. */
export function triedIn(searches: Findings[], language: Language): string {
  const runs = searches.flatMap((one) => coverageOf(one.bounds, one.covered, language) ?? []);
  return [...new Set(runs)].join(WORDING[language].and);
}

/** The bounds of those searches, what they assumed and what they only sampled, a sentence each. */
export function boundsIn(searches: Findings[], language: Language): string[] {
  const words = WORDING[language];
  const wakeups = searches.flatMap(({ hasTimers, bounds }) => (hasTimers ? bounds.wakeups : []));
  const sampling = searches.filter(({ sampled }) => sampled.length > 0);
  const chances = [...new Set<Chance>(sampling.flatMap(({ sampled }) => sampled))];
  const what = listOf(
    chances.map((chance) => words.chances[chance]),
    'conjunction',
    language,
  );
  const sentences = [
    wakeups.length > 0 && words.timers(Math.min(...wakeups)),
    searches.some(({ foldsLoops }) => foldsLoops) && words.loops,
    searches.some(({ triedEveryCut }) => !triedEveryCut) && words.cuts,
    chances.length > 0 && words.chance(what, Math.min(...sampling.map(({ seeds }) => seeds))),
    ...new Set(searches.flatMap(({ unvaried }) => unvaried.map((each) => words.unvaried[each]))),
  ];
  return sentences.filter((sentence) => sentence !== false);
}

/** Whether there can be results other than those that were found. It says "no others" only of what was tried in full. */
export function headlineOf(search: Findings, language: Language): string {
  const words = WORDING[language];
  if (!search.complete) return words.unfinished;
  const faults = faultsIn(search.bounds, search.bounds.maxFaults, language);
  if (search.sampled.length > 0 || !search.triedEveryCut) return words.sampled(faults);
  return boundsIn([search], language).length > 0 ? words.bounded(faults) : words.exact(faults);
}

export function detailsOf(search: Findings, language: Language): string[] {
  const words = WORDING[language];
  const bounds = boundsIn([search], language);
  if (search.complete) return bounds;
  const tried = triedIn([search], language);
  if (!tried) return [words.nothing];
  const namesSwitches = search.covered.some((switches) => switches !== 'all' && switches >= 0);
  return [words.tried(tried), ...(namesSwitches ? [words.aSwitch] : []), ...bounds];
}

/** The headline with its details. */
export function verdictOf(search: Findings, language: Language): string {
  return [headlineOf(search, language), ...detailsOf(search, language)].join(
    WORDING[language].space,
  );
}
