// What came of a disk call, in words.

import type { Move } from '../trace/trace.ts';
import type { Language } from '../trace/words.ts';

const en = {
  killed: 'never made: killed',
  power: 'power cut',
  injected: (code: string) => `${code} (injected)`,
  bytes: (count: number) => `${count} bytes`,
  undurable: ', not yet durable',
  effects: {
    open: 'an empty file',
    fsync: 'durable',
    rename: 'renamed',
    unlink: 'removed',
    rmdir: 'removed',
    mkdir: 'created',
  } as Record<string, string | undefined>,
};

const zh: typeof en = {
  killed: '进程被杀，没有执行',
  power: '断电',
  injected: (code) => `${code}（人为故障）`,
  bytes: (count) => `${count} 字节`,
  undurable: '，尚未落盘',
  effects: {
    open: '得到空文件',
    fsync: '已落盘',
    rename: '已重命名',
    unlink: '已删除',
    rmdir: '已删除',
    mkdir: '已创建',
  },
};

export function effectOf({ op, fault, error, bytes, changed }: Move, language: Language): string {
  const words = { en, zh }[language];
  if (fault?.kind === 'error') return words.injected(fault.code);
  if (fault) return fault.kind === 'kill' ? words.killed : words.power;
  if (error) return error;
  if (bytes !== undefined) return words.bytes(bytes) + (op === 'write' ? words.undurable : '');
  return changed.length > 0 || op === 'fsync' ? (words.effects[op] ?? '') : '';
}
