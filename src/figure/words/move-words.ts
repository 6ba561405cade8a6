// A move in plain words: what the call does, what a plan did to it, and what came of it.

import { errandOf } from '../../replay/errands.ts';
import { hadEffect } from '../../replay/had-effect.ts';
import { valueAt } from '../../replay/history.ts';
import { shorten } from '../../replay/values.ts';
import type { Fault } from '../../trace/faults.ts';
import type { MovePart } from '../../trace/moves.ts';
import type { MadeMove } from '../../trace/plan.ts';
import type { Move, Trace } from '../../trace/trace.ts';
import type { Page } from '../../trace/values.ts';
import { counted, type Language } from '../../trace/words.ts';
import { fileName } from './outcome-words.ts';

type ByOp<T> = Record<string, T | undefined>;

const en = {
  /** Each completes "about to …". A disk call goes by its own name, in every language. */
  make: (call: string) => call,
  inPassing: {
    clock: 'read the clock',
    alive: 'ask whether a process is alive',
    exit: 'exit',
  } as ByOp<string>,
  errands: {
    look: (name: string) => `look up ${name}`,
    adjust: (name: string) => `set the details of ${name}`,
  },
  system: 'facts about the system',
  wake: (delay: number) => `wake from a ${delay} ms timer`,
  workingFolder: 'the working folder',
  parts: {
    effect: (_: string, code?: string) =>
      `${code ? `failed with ${code}` : 'took effect'}, but the reply is still on its way`,
    start: () => 'opened the file and took its size, and reads it later',
    hold: (call: string) => `is held up before it can ${call}`,
    early: () => 'fired ahead of a shorter timer',
  } satisfies Record<MovePart, (call: string, code?: string) => string>,
  faults: {
    kill: 'never made: killed',
    power: 'power cut',
    pause: 'a long pause first',
    short: 'cut short',
    partial: 'took only half',
    torn: 'killed in the middle',
  } satisfies Record<Exclude<Fault['kind'], 'error'>, string>,
  /** Each follows the name of a process. */
  mishaps: {
    kill: (op: string, after: boolean) => `is killed ${after ? 'just after' : 'at'} ${op}`,
    pause: (op: string, after: boolean) =>
      `pauses for a long time ${after ? 'just after' : 'before'} ${op}`,
    short: () => 'writes only a part',
    partial: () => 'writes only half, once',
    torn: () => 'is killed in the middle of a write',
    power: () => 'the power is cut',
  },
  theProcess: 'the process',
  by: (who: string, mishap: string) => `${who} ${mishap}`,
  callOf: (who: string, op: string) => `${who}’s ${op}`,
  cutAt: (op: string, after: boolean) =>
    `the power is cut ${op === 'end' ? 'after the end' : `${after ? 'just after' : 'at'} ${op}`}`,
  fails: (op: string, code: string) => `${op} fails: ${code}`,
  /** In place of `faults`, once the call has been made. */
  unheard: {
    kill: 'killed before the reply',
    pause: 'a long pause before the reply',
  } as ByOp<string>,
  hear: (call: string) => `get the reply to ${call}`,
  injected: (code: string) => `${code} (injected)`,
  bytes: (count: number) => counted(count, 'byte'),
  locks: { shared: 'a shared lock', exclusive: 'an exclusive lock', freed: 'unlocked' },
  undurable: ', not yet durable',
  dropped: 'no error, but still not durable',
  effects: {
    open: 'an empty file',
    fsync: 'durable',
    rename: 'renamed',
    unlink: 'removed',
    rmdir: 'removed',
    mkdir: 'created',
  } as ByOp<string>,
};

const zh: typeof en = {
  make: (call) => `执行 ${call}`,
  inPassing: { clock: '读取时钟', alive: '询问某个进程是否还活着', exit: '退出' },
  errands: { look: (name) => `查看 ${name}`, adjust: (name) => `设置 ${name} 的属性` },
  system: '系统的信息',
  wake: (delay) => `从 ${delay} 毫秒的定时器醒来`,
  workingFolder: '工作目录',
  parts: {
    effect: (_, code) => `${code ? `已经失败（${code}）` : '已经生效'}，但答复还在路上`,
    start: () => '已打开文件并取得大小，稍后才读',
    hold: (call) => `在${call}之前被耽搁了`,
    early: () => '抢在更短的定时器之前触发',
  },
  faults: {
    kill: '进程被杀，没有执行',
    power: '断电',
    pause: '先停顿很久',
    short: '只写了一部分',
    partial: '只写进一半',
    torn: '写到一半被杀',
  },
  mishaps: {
    kill: (op, after) => `在 ${op} ${after ? '刚做完时' : '处'}被杀`,
    pause: (op, after) => `在 ${op} ${after ? '刚做完时' : '之前'}停顿很久`,
    short: () => '只写入了一部分',
    partial: () => '有一次只写进一半',
    torn: () => '写到一半时被杀',
    power: () => '断电',
  },
  theProcess: '进程',
  by: (who, mishap) => `${who}${/\w$/.test(who) ? ' ' : ''}${mishap}`,
  callOf: (who, op) => `${who} 的 ${op}`,
  cutAt: (op, after) =>
    op === 'end' ? '程序结束后断电' : `在 ${op} ${after ? '刚做完时' : '处'}断电`,
  fails: (op, code) => `${op} 失败：${code}`,
  unheard: { kill: '答复到达之前进程被杀', pause: '答复到达之前停顿很久' },
  hear: (call) => `收到 ${call} 的答复`,
  injected: (code) => `${code}（人为故障）`,
  bytes: (count) => `${count} 字节`,
  locks: { shared: '拿到共享锁', exclusive: '拿到独占锁', freed: '已解锁' },
  undurable: '，尚未落盘',
  dropped: '没有报错，但仍未落盘',
  effects: {
    open: '得到空文件',
    fsync: '已落盘',
    rename: '已重命名',
    unlink: '已删除',
    rmdir: '已删除',
    mkdir: '已创建',
  },
};

const MOVE_WORDS = { en, zh };
const LONGEST_NAME = 28;
const RANDOM = /(?=[\d-]*[a-f])(?=[a-f-]*\d)[\da-f][\da-f-]{7,}/g;

/** A path's last part. The random middle of a temporary name says nothing, so it goes. */
export function shortName(path: string): string {
  return shorten(fileName(path).replace(RANDOM, '*'), LONGEST_NAME);
}

/** The call as the timeline names it, and what it is made on, as in "fsync tasks.json". */
export function nameCall({ op, path, to, delay }: Move, language: Language): string {
  if (delay !== undefined) return `${op} ${delay} ms`;
  if (path === undefined) return op;
  const name = path === '.' ? MOVE_WORDS[language].workingFolder : shortName(path);
  return to === undefined ? `${op} ${name}` : `${op} ${name} → ${shortName(to)}`;
}

/** What a process is about to do. */
export function describeCall(move: Move, language: Language, isReply = false): string {
  const words = MOVE_WORDS[language];
  if (isReply) return words.hear(nameCall(move, language));
  if (move.op === 'timer') return words.wake(move.delay ?? 0);
  return words.inPassing[move.op] ?? words.make(nameCall(move, language));
}

/** The same for a reader who has not asked about calls, and is spared the names of errands. */
export function describePlainly(move: Move, language: Language, isReply: boolean): string {
  const { op, path } = move;
  const errand = errandOf(op);
  if (!errand || path === undefined || isReply) return describeCall(move, language, isReply);
  const words = MOVE_WORDS[language];
  const isOfSystem = /^(\.\.\/|\/)proc\//.test(path);
  const name = isOfSystem ? words.system : path === '.' ? words.workingFolder : shortName(path);
  return words.errands[errand](name);
}

export function describePart(move: Move, part: MovePart, language: Language): string {
  return MOVE_WORDS[language].parts[part](describeCall(move, language), move.error);
}

/** `after` says that the call had been made by then. */
export function describeFault(op: string, fault: Fault, language: Language, after = false): string {
  const words = MOVE_WORDS[language];
  if (fault.kind === 'error') return words.fails(op, fault.code);
  return words.mishaps[fault.kind](op, after);
}

/** The fault of a move as a whole clause, for where no lane stands for its subject. */
export function describeCause(
  moves: MadeMove[],
  at: number,
  language: Language,
  who?: string,
): string {
  const words = MOVE_WORDS[language];
  const { op } = moves[at];
  const [fault, after] = [moves[at].fault!, hadEffect(moves, at)];
  if (fault.kind === 'power') return words.cutAt(op, after);
  if (fault.kind === 'error') return words.fails(who ? words.callOf(who, op) : op, fault.code);
  return words.by(who ?? words.theProcess, describeFault(op, fault, language, after));
}

/** Whether bytes are durable is read off the disk: a write can sync, and a sync can come too late. */
export function effectOf(
  { moves, locks = [] }: Trace,
  at: number,
  language: Language,
  page?: Page,
): string {
  const { op, process, path, fault, part, error, bytes, changed } = moves[at];
  const words = MOVE_WORDS[language];
  if (fault?.kind === 'error') return words.injected(fault.code);
  if (fault) return (hadEffect(moves, at) && words.unheard[fault.kind]) || words.faults[fault.kind];
  if (part) return describePart(moves[at], part, language);
  if (error) return error;
  const own = locks.filter((lock) => lock.process === process && lock.op === op);
  const taken = own.find(({ from }) => from.moves === at + 1);
  if (taken) return words.locks[taken.type];
  if (own.some(({ until }) => until?.moves === at + 1)) return words.locks.freed;
  const file = valueAt(page?.disk, at + 1)?.find((entry) => entry.path === path);
  if (bytes !== undefined) {
    return words.bytes(bytes) + (op === 'write' && !file?.dataDurable ? words.undurable : '');
  }
  if (op === 'fsync' && file?.unsynced?.dropped.length) return words.dropped;
  return changed.length > 0 || op === 'fsync' ? (words.effects[op] ?? '') : '';
}
