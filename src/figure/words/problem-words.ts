// What the figure says of an error, by its code. The error's own message is always shown beside that.

import type { Problem, Reason } from '../../trace/problem.ts';
import type { Language } from '../../trace/words.ts';
import { explainError } from '../../views/registry.ts';
import type { FigureWords } from './words.ts';

const REASONS_ZH: Record<Reason, (subject: string) => string> = {
  unavailable: (what) => `模拟机器上没有 \`${what}\`。`,
  missing_file: (path) => `程序里没有 \`${path}\` 这个文件。`,
  missing_export: (name) => `那个模块没有导出 \`${name}\`。`,
  unreadable_move: (move) => `读不懂计划里的 \`${move}\`。`,
  unknown_fault: (code) => `不能让调用以 \`${code}\` 失败。`,
  unmet_move: (moves) => `这次运行没有走到计划里的 \`${moves}\`。`,
  failed_rule: (file) => `规则 \`${file}\` 没能给出判断。`,
  sandbox_framing: (url) => `本页的 Content-Security-Policy 需要在 frame-src 里允许 \`${url}\`。`,
  sandbox_policy: (url) =>
    `服务器给 \`${url}\` 加上的 Content-Security-Policy 拦住了它的代码。这个文件自带策略，请不要再加。`,
  sandbox_frame_options: (url) =>
    `服务器给 \`${url}\` 加上了 X-Frame-Options，它因此无法嵌入本页。请不要给这个文件加这个响应头。`,
  sandbox_headers: (url) =>
    `\`${url}\` 存在，却没有启动。服务器不能给这个文件加 Content-Security-Policy 或 X-Frame-Options。`,
  no_python: (url) =>
    `无法下载 \`${url}\`，请检查网络连接。网站只有带 Python 课程或在构建时指定了 Python，才会有这个文件。`,
  sandbox_missing: (url) => `无法下载 \`${url}\`。`,
};

const CODES_ZH = new Map(
  Object.entries({
    EIO: '磁盘出错。',
    ENOSPC: '磁盘已满。',
    EACCES: '没有权限。',
    EAGAIN: '现在拿不到，可以稍后再试。',
    EDEADLK: '再等下去就会死锁。',
    ENOENT: '文件或文件夹不存在。',
    EEXIST: '这个名字已经存在。',
    EISDIR: '这是文件夹，不是文件。',
    ENOTDIR: '这不是文件夹。',
    ENOTEMPTY: '文件夹不是空的。',
    exit: '进程以非零的退出码结束。',
  }),
);

/** The heading of an error of the engine's. */
export function describeProblem({ limit, code }: Problem, words: FigureWords): string {
  if (limit) return words.limits[limit];
  return new Map(Object.entries(words.problems)).get(`${code}`) ?? words.problems.other;
}

/** What its code means, in the markup of `Prose`. In English the message says that itself. */
export function glossOf(problem: Problem, language: Language): string | undefined {
  if (language === 'en') return undefined;
  const { code, detail } = problem;
  if (detail) return REASONS_ZH[detail.reason](detail.subject.replaceAll('`', ''));
  return explainError(problem, language) ?? CODES_ZH.get(`${code}`);
}

/** Its gloss and its message, as plain text. */
export function errorText(problem: Problem, language: Language): string {
  return (glossOf(problem, language)?.replaceAll('`', '') ?? '') + problem.message;
}
