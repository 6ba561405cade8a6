// An error in the reader's language. Its own message is in English, whoever threw it.

import type { Problem, Reason } from '../../trace/problem.ts';
import type { Language } from '../../trace/words.ts';
import { boardCause } from '../causes/board.ts';
import { quotation } from '../causes/phrases.ts';
import { jsonCause, syntaxCause } from '../causes/syntax.ts';

const REASONS_ZH: Record<Reason, (subject: string) => string> = {
  unavailable: (what) => `模拟机器上没有 \`${what}\`。`,
  missing_file: (path) => `程序里没有 \`${path}\` 这个文件。`,
  unreadable_move: (move) => `读不懂计划里的 \`${move}\`。`,
  unknown_fault: (code) => `不能让调用以 \`${code}\` 失败。`,
  unmet_move: (moves) => `这次运行没有走到计划里的 \`${moves}\`。`,
  failed_rule: (file) => `规则 \`${file}\` 没能给出判断。`,
};

/** By an error's name and code, or else by its system code, or else by its name. */
const ERRORS_ZH = new Map(
  Object.entries({
    'TaskError bad_id': '任务 id 或负责人的名字不合法。',
    'TaskError bad_text': '文字是空白、太长或不合要求。',
    'TaskError bad_dependency': '依赖不合法，比如不存在，或者就是任务自己。',
    'TaskError board_full': '任务板已满。',
    'TaskError duplicate_id': '这个 id 已被占用。',
    'TaskError unknown_task': '没有这个任务。',
    'TaskError not_pending': '任务已被认领或已完成。',
    'TaskError blocked': '任务的依赖还没完成。',
    'TaskError not_in_progress': '任务不在进行中，不能完成。',
    'TaskError wrong_owner': '只有负责人才能完成任务。',
    'TaskError locked': '一直没等到锁。',
    'TaskError save_failed': '保存失败。',
    'TaskError save_unconfirmed': '文件已替换，但未必已经落盘。',
    EIO: '磁盘出错。',
    ENOSPC: '磁盘已满。',
    EACCES: '没有权限。',
    ENOENT: '文件或文件夹不存在。',
    EEXIST: '这个名字已经存在。',
    EISDIR: '这是文件夹，不是文件。',
    ENOTDIR: '这不是文件夹。',
    ENOTEMPTY: '文件夹不是空的。',
    'Exit exit': '进程以非零的退出码结束。',
    TypeError: '值的类型不对，比如读取了 `undefined` 的属性。',
    ReferenceError: '用到的变量不存在，或者还没有初始化。',
    RangeError: '数值或调用深度超出了允许的范围。',
    NameError: '用到的名字没有定义。',
    AttributeError: '对象没有这个属性。',
    KeyError: '字典里没有这个键。',
    IndexError: '下标超出了范围。',
    ValueError: '值不合要求。',
    ZeroDivisionError: '除数是零。',
    AssertionError: '断言不成立。',
  }),
);

/** An engine's message begins with its place, which a page shows apart. */
function withoutPlace({ message, file, line }: Problem): string {
  const place = `${[file, line].filter(Boolean).join(':')}: `;
  return message.startsWith(place) ? message.slice(place.length) : message;
}

function causeOfSetup(message: string): string {
  const why = message.replace(/^The setup .+? failed: /, '');
  return why.startsWith('Cannot load ') ? boardCause(why) : quotation(why);
}

/**
 * In the markup of `Prose`. A message that is not known is quoted. Nothing in English, and nothing
 * for an error of the engine's whose code says it all.
 */
export function translate(problem: Problem, language: Language): string | undefined {
  if (language === 'en') return undefined;
  const { name, code, detail, message } = problem;
  if (detail) return REASONS_ZH[detail.reason](detail.subject.replaceAll('`', ''));
  if (name === 'EngineError') {
    if (code === 'syntax') return syntaxCause(withoutPlace(problem));
    return code === 'setup' ? causeOfSetup(message) : undefined;
  }
  if (name === 'TaskError' && code === 'bad_board') return boardCause(message);
  if (name === 'JSONDecodeError') return jsonCause(message);
  if (['SyntaxError', 'IndentationError', 'TabError'].includes(name)) return syntaxCause(message);
  const known = [`${name} ${code}`, `${code}`, name].map((key) => ERRORS_ZH.get(key));
  return known.find(Boolean) ?? quotation(message);
}
