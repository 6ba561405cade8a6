// The words for a search of every schedule.

import type { Search } from '../../trace/outcome.ts';
import type { Language } from '../../trace/words.ts';

const count = (number: number, noun: string): string =>
  `${number.toLocaleString('en')} ${noun}${number === 1 ? '' : 's'}`;

const en = {
  title: 'Every schedule',
  start: 'Search',
  cancel: 'Cancel',
  rule: (rule: string) => `The rule: ${rule}`,
  faults: 'Also try, at each call in turn:',
  kinds: { kill: 'a kill', power: 'a power cut', error: 'an error' },
  progress: (runs: number, outcomes: number) =>
    `Searching… ${count(runs, 'run')}, ${count(outcomes, 'outcome')} so far.`,
  found: (outcomes: number) => `${count(outcomes, 'outcome')}.`,
  broken: (broken: number) => `${broken} ${broken === 1 ? 'breaks' : 'break'} the rule.`,
  safe: 'None breaks the rule.',
  reasons: {
    cancelled: 'The search was cancelled',
    limit: 'A run met a limit',
    too_large: 'There are too many schedules',
  },
  incomplete: (reason: string) => `${reason}, so there may be other outcomes.`,
  bounds: ({ faults, wakeups }: Search['bounds']) =>
    `Bounds: ${faults.length > 0 ? 'one fault a run' : 'no faults'}, and each process wakes early from at most ${count(wakeups, 'wait')}.`,
  noPause: 'No process is paused between a disk call and a `kill(pid, 0)` right after it.',
  fine: 'Keeps the rule',
  outcome: (number: number) => `Outcome ${number}`,
  ends: { returned: '', threw: 'threw', killed: 'killed', stuck: 'stuck', limit: 'met a limit' },
  recover: 'next process',
  replay: 'Replay',
  all: (outcomes: number) => `Show all ${outcomes}`,
};

const zh: typeof en = {
  title: '所有调度',
  start: '搜索',
  cancel: '取消',
  rule: (rule) => `规则：${rule}`,
  faults: '同时在每次调用处尝试：',
  kinds: { kill: '杀掉进程', power: '断电', error: '报错' },
  progress: (runs, outcomes) => `正在搜索… 已运行 ${runs} 次，找到 ${outcomes} 种结果。`,
  found: (outcomes) => `共 ${outcomes} 种结果。`,
  broken: (broken) => `其中 ${broken} 种违反规则。`,
  safe: '没有一种违反规则。',
  reasons: { cancelled: '搜索被取消了', limit: '有一次运行达到了上限', too_large: '调度太多了' },
  incomplete: (reason) => `${reason}，可能还有别的结果。`,
  bounds: ({ faults, wakeups }) =>
    `搜索范围：${faults.length > 0 ? '每次运行至多一个故障' : '不含故障'}，每个进程至多提前结束 ${wakeups} 次等待。`,
  noPause: '磁盘调用和紧随其后的 `kill(pid, 0)` 之间，不会暂停进程。',
  fine: '符合规则',
  outcome: (number) => `结果 ${number}`,
  ends: { returned: '', threw: '出错', killed: '被杀', stuck: '卡住', limit: '达到上限' },
  recover: '下一个进程',
  replay: '回放',
  all: (outcomes) => `显示全部 ${outcomes} 种`,
};

export const SEARCH_WORDS: Record<Language, typeof en> = { en, zh };
