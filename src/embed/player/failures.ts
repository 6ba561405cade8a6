// Why an element shows no figure, or not the one that was asked for, in words for its reader.

import { describeProblem, errorText } from '../../figure/words/problem-words.ts';
import type { LinkFault } from '../../figure/share/link-format.ts';
import { WORDS } from '../../figure/words/words.ts';
import { toProblem } from '../../trace/problem.ts';
import type { Language } from '../../trace/words.ts';

export type Cause =
  | { kind: 'bad_address'; lesson: string; src: string }
  | { kind: 'unknown_lesson'; id: string; known: string[] }
  | { kind: 'unknown_scenario'; id: string; known: string[] }
  | { kind: 'bad_breakpoint'; item: string }
  | { kind: 'blocks'; words: Sentence }
  /** The program in the element's code blocks cannot be run. */
  | { kind: 'run'; words: Sentence; passing: boolean }
  | { kind: 'link'; fault: LinkFault }
  | { kind: 'download'; url: string }
  | { kind: 'worker_blocked' }
  | { kind: 'worker_ended' };

type Sentence = Record<Language, string>;

const LINK_FAULTS: Record<LinkFault, Sentence> = {
  damaged: {
    en: 'This link is damaged, perhaps cut short when it was copied.',
    zh: '这个链接已损坏，可能是复制时被截断了。',
  },
  newer: {
    en: 'This link was made by a newer version of Stepboard.',
    zh: '这个链接来自更新版本的 Stepboard。',
  },
  too_large: {
    en: 'This link holds more than the limit of 1 MB.',
    zh: '这个链接的内容超过了 1 MB 的上限。',
  },
};

function sentenceFor(cause: Cause): Sentence {
  switch (cause.kind) {
    case 'bad_address':
      if (!cause.lesson) {
        return {
          en: 'No lesson is named, and there is no code block inside the element.',
          zh: '没有指定课程，元素里也没有代码块。',
        };
      }
      return {
        en: `Unknown lesson “${cause.lesson}”${cause.src && ` in “${cause.src}”`}: that is not a valid name.`,
        zh: `${cause.src && `在“${cause.src}”中`}找不到课程“${cause.lesson}”：名称不合法。`,
      };
    case 'unknown_lesson':
      return {
        en: `Unknown lesson “${cause.id}”. This course has: ${cause.known.join(', ')}.`,
        zh: `找不到课程“${cause.id}”。现有的课程：${cause.known.join('、')}。`,
      };
    case 'unknown_scenario':
      return {
        en: `Unknown scenario “${cause.id}”. This lesson has: ${cause.known.join(', ')}.`,
        zh: `找不到场景“${cause.id}”。本课的场景：${cause.known.join('、')}。`,
      };
    case 'bad_breakpoint':
      return {
        en: `“${cause.item}” is not a breakpoint. Write a line number, or file:line.`,
        zh: `“${cause.item}”不是有效的断点。请写行号，或“文件:行号”。`,
      };
    case 'blocks':
    case 'run':
      return cause.words;
    case 'link':
      return LINK_FAULTS[cause.fault];
    case 'download':
      return {
        en: `Could not download ${cause.url}. Check the connection.`,
        zh: `无法下载 ${cause.url}。请检查网络连接。`,
      };
    case 'worker_blocked':
      return {
        en: 'The worker that runs the code was blocked. This page’s Content-Security-Policy must allow “worker-src blob:”.',
        zh: '运行代码的 Worker 被拦截了。本页的 Content-Security-Policy 需要允许“worker-src blob:”。',
      };
    case 'worker_ended':
      return {
        en: 'The worker that runs the code ended unexpectedly.',
        zh: '运行代码的 Worker 意外终止了。',
      };
  }
}

export class Failure extends Error {
  readonly code: Cause['kind'];
  readonly words: Sentence;
  /** Whether the same attempt could go better a second time. */
  readonly passing: boolean;

  constructor(cause: Cause) {
    const words = sentenceFor(cause);
    super(words.en);
    this.code = cause.kind;
    this.words = words;
    this.passing =
      'passing' in cause ? cause.passing : ['download', 'worker_ended'].includes(cause.kind);
  }
}

/** The failure behind an engine's error, if the worker is at fault and not the run. */
export function workerFailure(thrown: unknown, workerUrl: string): Failure | undefined {
  const { code, file } = toProblem(thrown);
  if (code === 'download') return new Failure({ kind: code, url: file ?? workerUrl });
  if (code === 'worker_blocked' || code === 'worker_ended') return new Failure({ kind: code });
  return undefined;
}

/** The reasons and codes of the problems that a second attempt may not have. */
const PASSING: unknown[] = ['no_python', 'sandbox_missing', 'cancelled'];

/** Why the program in an element's code blocks cannot be run. */
export function runFailure(thrown: unknown): Failure {
  const problem = toProblem(thrown);
  const where = [problem.file, problem.line].filter(Boolean).join(':');
  function sentenceIn(language: Language): string {
    const message = errorText(problem, language);
    const detail = message.includes(where) ? message : `${where}: ${message}`;
    return `${describeProblem(problem, WORDS[language])} ${detail}`;
  }
  const passing = PASSING.includes(problem.detail?.reason ?? problem.code);
  return new Failure({
    kind: 'run',
    passing,
    words: { en: sentenceIn('en'), zh: sentenceIn('zh') },
  });
}
