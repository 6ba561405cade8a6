import { expect, test } from 'vitest';
import { compileProgram } from '../../javascript/compile/program.ts';
import { toProblem } from '../../trace/problem.ts';
import { describeProblem, errorText } from './problem-words.ts';
import { WORDS } from './words.ts';

test.each([
  [{ name: 'ValueError', message: '依赖尚未完成：check' }, '依赖尚未完成：check'],
  [{ name: 'TypeError', message: 'my **own**' }, 'my **own**'],
  [{ name: 'FileNotFoundError', code: 'ENOENT', message: 'gone' }, '文件或文件夹不存在。gone'],
  [{ name: 'TaskError', code: 'locked', message: 'Busy.' }, '一直没等到锁。Busy.'],
  [{ name: 'Error', code: 'locked', message: 'My door.' }, 'My door.'],
])('a Chinese page shows the message of %j', (error, text) => {
  expect(errorText(error, 'zh')).toBe(text);
});

const compiled = async (source) =>
  compileProgram(['main.ts'], (path) => ({ 'main.ts': source })[path]);

test.each([
  ['const a = ;', 'syntax'],
  ["import './renamed.ts';", 'import'],
  ["import { gone } from './main.ts'; gone();", 'import'],
])('%s has the heading for %s', async (source, code) => {
  const problem = await compiled(source).catch(toProblem);
  expect(describeProblem(problem, WORDS.en)).toBe(WORDS.en.problems[code]);
});
