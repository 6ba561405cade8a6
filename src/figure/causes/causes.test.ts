import { expect, test } from 'vitest';
import { boards } from '../../../tests/cases/cases.ts';
import { recorded } from '../../../tests/recorded.ts';
import { failure } from '../../tasks/errors.ts';
import { parseBoard } from '../../tasks/format.ts';
import { toProblem } from '../../trace/problem.ts';
import { translate } from '../words/problem-words.ts';
import { jsonCause, syntaxCause } from './syntax.ts';

const inChinese = (thrown) => translate(toProblem(thrown), 'zh');

/** As `loadBoard` refuses it. */
function refusalOf(bytes) {
  try {
    parseBoard(Buffer.from(bytes));
  } catch (error) {
    return inChinese(failure('bad_board', 'Cannot load tasks.json.', error));
  }
}

test.each([
  ['const a = ;', '这里有多余的符号，或者少了点什么。'],
  ['f(1 2);', '这里应该有一个 “`,`”。'],
  ['f(，);', '这里不该出现 “`，`”。'],
  ["const a = 'b;", '字符串少了结尾的引号。'],
  ['let a; let a;', '`a` 已经声明过了。'],
  ['break;', '`break` 只能用在循环里。'],
  ["import { gone } from './main.ts'; gone();", '`./main.ts` 没有导出 `gone`。'],
  ["import 'node:nothing';", '模拟机器上没有 `node:nothing`。'],
  ['switch (1) { default: default: }', '原文是：“`Multiple default clauses`”'],
])('the syntax error in %s has its cause in Chinese', async (source, cause) => {
  expect(await recorded(source).then(() => 'It ran.', inChinese)).toBe(cause);
});

test.each([
  ["expected ':'", '这里应该有一个 “`:`”。'],
  ["'(' was never closed", '“`(`” 没有闭合。'],
  ["invalid character '，' (U+FF0C)", '这里不该出现 “`，`”。'],
])('Python’s %s has its cause in Chinese', (message, cause) => {
  expect(syntaxCause(message)).toBe(cause);
});

test.each(boards.filter(({ error }) => error))('the board $name is refused in Chinese', (board) => {
  const words = refusalOf(board.bytes).replace(/`[^`]+`|JSON|UTF-8|Unicode|\bid\b/g, '');
  expect(words).toMatch(/^无法读取 。.*\p{Script=Han}/u);
  expect(words).not.toMatch(/[a-z]|原文/i);
});

test('a broken board is refused with the place of its fault', () => {
  expect(refusalOf('{"version":1,\n"version":1,"revision":0,"tasks":{}}')).toBe(
    '无法读取 `tasks.json`。第 2 行重复了键 `"version"`。',
  );
  // Node 20 gives a position, and later versions a line too.
  expect(refusalOf('{"version":1,\n}')).toMatch(
    /它不是 JSON。(第 2 行第 1 列|前 14 个字符之后)：这里应该是带双引号的属性名。$/,
  );
});

test.each([
  [
    "JSON.parse: expected ',' or '}' after property value in object at line 3 column 5 of the JSON data",
    '第 3 行第 5 列：这里应该有 “`,`” 或 “`}`”。',
  ],
  ["JSON Parse error: Expected '}'", '这里应该有一个 “`}`”。'],
  ["Expecting ',' delimiter: line 3 column 5 (char 20)", '第 3 行第 5 列：这里应该有一个 “`,`”。'],
  ['Unexpected token \'x\', "[1, x]" is not valid JSON', '在 `[1, x]` 附近：这里不该出现 `x`。'],
])('another engine’s %s is understood', (message, cause) => {
  expect(jsonCause(message)).toBe(cause);
});

test.each([
  [{ name: 'FileNotFoundError', code: 'ENOENT' }, '文件或文件夹不存在。'],
  [{ name: 'KeyError' }, '字典里没有这个键。'],
])('Python’s %j is worded in Chinese', (error, sentence) => {
  expect(translate({ ...error, message: 'gone' }, 'zh')).toBe(sentence);
});

test('an error of the reader’s own is quoted, and marked as a quotation', () => {
  expect(inChinese(new Error('my **own**'))).toBe('原文是：“`my **own**`”');
});
