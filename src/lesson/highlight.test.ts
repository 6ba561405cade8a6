import { expect, test } from 'vitest';
import { TOKEN_KINDS } from './built.ts';
import { highlight } from './highlight.ts';

function pieces(text: string) {
  const { tokens } = highlight(text);
  const found = [];
  for (let index = 0, end = 0; index < tokens.length; index += 3) {
    const start = end + tokens[index];
    end = start + tokens[index + 1];
    found.push(`${TOKEN_KINDS[tokens[index + 2]]} ${text.slice(start, end)}`);
  }
  return found;
}

const CODE = "export const a: Task = load('任务🙂', 1);\n// why\nreturn a.save(null);\n";

test('finds each kind of token', () => {
  expect(pieces(CODE)).toEqual([
    'keyword export',
    'keyword const',
    'type Task',
    'function load',
    "string '任务🙂'",
    'number 1',
    'comment // why',
    'keyword return',
    'function save',
    'number null',
  ]);
});

test('counts offsets through a byte order mark and CRLF', () => {
  const saved = `\uFEFF${CODE.replaceAll('\n', '\r\n')}`;
  expect(pieces(saved).map((piece) => piece.trimEnd())).toEqual(pieces(CODE));
  expect(highlight(saved).text).toBe(saved);
});
