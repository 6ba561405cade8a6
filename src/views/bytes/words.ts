// The words of the view of bytes, and how a byte is written.

import type { ByteCell, ByteState } from '../../replay/bytes.ts';
import type { Language } from '../../trace/words.ts';

const en = {
  states: {
    memory: 'in memory',
    synced: 'synced',
    cached: 'only in the cache',
    dropped: 'its sync failed',
    lost: 'lost',
  } satisfies Record<ByteState, string>,
  beforeCut: 'What the process saw',
  afterCut: 'What the power cut left',
  size: (size: number) => `${size.toLocaleString('en')} ${size === 1 ? 'byte' : 'bytes'}`,
  range: (from: number, to: number) =>
    `Bytes ${from.toLocaleString('en')} to ${to.toLocaleString('en')}`,
  unread: (count: number) => `${count} more are not shown`,
  earlier: 'Earlier bytes',
  later: 'Later bytes',
};

const zh: typeof en = {
  states: {
    memory: '在内存中',
    synced: '已落盘',
    cached: '只在缓存里',
    dropped: '同步失败',
    lost: '已丢失',
  },
  beforeCut: '进程看到的',
  afterCut: '断电后剩下的',
  size: (size) => `${size} 字节`,
  range: (from, to) => `第 ${from} 至 ${to} 字节`,
  unread: (count) => `还有 ${count} 字节未显示`,
  earlier: '前面的字节',
  later: '后面的字节',
};

export type ByteWords = typeof en;
export const WORDS: Record<Language, ByteWords> = { en, zh };

export function hexOf(value?: number): string {
  return value?.toString(16).padStart(2, '0') ?? '--';
}

export function letterOf(value = 0): string {
  if (value === 10) return '\\n';
  return value >= 32 && value < 127 ? String.fromCharCode(value) : '·';
}

/** A sentence for each stretch of bytes in one state. */
export function linesOf(cells: ByteCell[], from: number, words: ByteWords): string[] {
  const starts = cells.flatMap(({ state }, at) => (state === cells[at - 1]?.state ? [] : at));
  return starts.map((start, index) => {
    const stretch = cells.slice(start, starts[index + 1]);
    const range = words.range(from + start, from + start + stretch.length - 1);
    const hex = stretch.map(({ value }) => hexOf(value)).join(' ');
    return `${range}, ${words.states[stretch[0].state]}: ${hex}`;
  });
}
