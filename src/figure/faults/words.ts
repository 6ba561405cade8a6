// The words for breaking a run.

import type { Language } from '../../trace/words.ts';

const en = {
  title: 'Break this call',
  where: 'Which call?',
  call: 'The call to break',
  earlier: 'Earlier call',
  later: 'Later call',
  afterEnd: 'After the end',
  onTop: (first: string) => `This comes on top of an earlier fault: ${first}.`,
  what: 'What goes wrong?',
  fail: 'The call fails',
  codes: { ENOSPC: 'Disk full', EIO: 'Disk faulty', EACCES: 'Not allowed' } as Record<
    string,
    string
  >,
  choices: {
    short: ['Write only a part', 'The disk fills up midway, and takes only some of the bytes.'],
    partial: [
      'Write half, just once',
      'The write takes half of the bytes, and the next one works.',
    ],
    kill: ['Kill the process', 'The call is never made, and no catch or finally runs.'],
    killAfter: ['Kill it just after', 'The call is made, but the program never hears the answer.'],
    power: ['Cut the power', 'Everything stops. What was not synced may be lost.'],
    pause: ['Pause the process', 'It sleeps for a year. The others and the clock go on.'],
    mend: ['No fault here', 'Make the run again without this fault.'],
  } as Record<string, [name: string, meaning: string]>,
  second: ['Add a second fault', 'Keep this one, and break a call that comes after it.'],
  survivors: 'What survives the power cut',
  survived: (kept: number, all: number, torn: number) =>
    `This power cut keeps ${kept} of ${all} unsynced ${all === 1 ? 'change' : 'changes'}${torn === 0 ? '' : `, ${torn < kept ? torn : 'but'} only in part`}.`,
  tick: 'Tick what reaches the disk.',
  changes: {
    bytes: (from: number, to: number) => (from === to ? `byte ${to}` : `bytes ${from}–${to}`),
    text: (text: string) => `wrote “${text}”`,
    emptied: 'emptied',
    resized: (bytes: number) => `resized to ${bytes} bytes`,
    create: (name: string) => `created ${name}`,
    remove: (name: string) => `removed ${name}`,
    renamed: (from: string, to: string) => `renamed ${from} to ${to}`,
  },
  length: (path: string) => `The length of ${path}`,
  long: (bytes: number) => `length ${bytes}`,
  zeroFilled: (bytes: number, zeros: number) => `length ${bytes}, the last ${zeros} zeros`,
  staleFilled: (bytes: number, stale: number) => `length ${bytes}, the last ${stale} stale`,
  stale: 'stale bytes where nothing arrived',
  preset: (path: string) => `What is left of ${path}`,
  presets: {
    old: 'as last synced',
    new: 'all of it',
    half: 'the first half',
    empty: 'nothing new',
  } as Record<string, string | undefined>,
  asTicked: 'as ticked',
  more: 'Show more',
};

const zh: typeof en = {
  title: '让这次调用出故障',
  where: '哪一次调用？',
  call: '要出故障的调用',
  earlier: '上一次调用',
  later: '下一次调用',
  afterEnd: '程序结束之后',
  onTop: (first) => `这会叠加在先前的故障之上：${first}。`,
  what: '出了什么事？',
  fail: '调用失败',
  codes: { ENOSPC: '磁盘已满', EIO: '磁盘出错', EACCES: '没有权限' },
  choices: {
    short: ['只写一部分', '写到一半磁盘满了，只收下了一部分字节。'],
    partial: ['只这一次写一半', '这次只写进一半字节，下一次写入照常。'],
    kill: ['杀掉进程', '这次调用没有发生，catch 和 finally 也不会执行。'],
    killAfter: ['调用刚完就杀掉', '调用已经执行，程序却永远收不到答复。'],
    power: ['断电', '一切停止，没有同步的内容可能丢失。'],
    pause: ['让进程停顿', '它一睡就是一年，别的进程和时钟照常走。'],
    mend: ['取消这个故障', '去掉这个故障，重新运行。'],
  },
  second: ['再加一个故障', '保留这个故障，再让它之后的某次调用出故障。'],
  survivors: '断电后留下什么',
  survived: (kept, all, torn) =>
    `这次断电，${all} 项未落盘的改动中有 ${kept} 项留下${torn === 0 ? '' : `，${torn < kept ? `其中 ${torn} 项` : '但'}不完整`}。`,
  tick: '勾选哪些写到了磁盘上。',
  changes: {
    bytes: (from, to) => `第 ${from === to ? to : `${from}–${to}`} 字节`,
    text: (text) => `写入“${text}”`,
    emptied: '清空',
    resized: (bytes) => `长度改为 ${bytes} 字节`,
    create: (name) => `创建 ${name}`,
    remove: (name) => `删除 ${name}`,
    renamed: (from, to) => `把 ${from} 重命名为 ${to}`,
  },
  length: (path) => `${path} 的长度`,
  long: (bytes) => `长度 ${bytes}`,
  zeroFilled: (bytes, zeros) => `长度 ${bytes}，末尾 ${zeros} 字节是零`,
  staleFilled: (bytes, stale) => `长度 ${bytes}，末尾 ${stale} 字节是残留的旧数据`,
  stale: '没写到的地方是残留的旧数据',
  preset: (path) => `${path} 留下什么`,
  presets: { old: '上次落盘的内容', new: '全部', half: '前一半', empty: '没有新内容' },
  asTicked: '按勾选',
  more: '显示更多',
};

export type FaultWords = typeof en;

export const FAULT_WORDS: Record<Language, FaultWords> = { en, zh };
