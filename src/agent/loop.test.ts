import { expect, test, vi } from 'vitest';
import { runAgent } from './loop.ts';
import { list, optional, text } from './tool.ts';

const sleep = vi.hoisted(() => vi.fn());
vi.mock('node:timers/promises', () => ({ setTimeout: sleep }));

const use = (id, input, name = 'echo') => ({
  type: 'tool_use',
  id,
  name,
  input,
});
const calling = (...content) => ({ content, stop_reason: 'tool_use' });
const DONE = {
  content: [{ type: 'text', text: 'Done' }],
  stop_reason: 'end_turn',
};

/** The last reply repeats. */
async function converse(replies, hooks = []) {
  const requests = [];
  const run = vi.fn(async (input) => JSON.stringify(input));
  const parameters = {
    word: text('A word.'),
    more: optional(list('More words.')),
  };
  async function model(request) {
    requests.push(structuredClone(request));
    const reply = replies[requests.length - 1] ?? replies.at(-1);
    if (reply instanceof Error) throw reply;
    return reply;
  }
  const tools = [
    { name: 'echo', description: 'Echo.', parameters, run },
  ];
  const ending = await runAgent(
    { model, system: 'Be brief.', tools, hooks },
    'Go',
  );
  return { ending, requests, run };
}

test('all the calls of a reply are answered in order, in one message', async () => {
  const thinking = { type: 'thinking', thinking: 'Hm', signature: 's' };
  const reply = calling(
    thinking,
    use('a', {}),
    use('b', { word: 'x', more: '["y"]' }),
  );
  const { requests, ending } = await converse([reply, DONE]);
  expect(requests[1].messages.slice(1)).toMatchObject([
    { role: 'assistant', content: reply.content },
    {
      role: 'user',
      content: [
        {
          tool_use_id: 'a',
          is_error: true,
          content: 'echo needs the argument "word".',
        },
        {
          tool_use_id: 'b',
          is_error: false,
          content: '{"word":"x","more":["y"]}',
        },
      ],
    },
  ]);
  expect(requests[0].tools[0].input_schema).toMatchObject({
    properties: { word: { type: 'string' }, more: { type: 'array' } },
    required: ['word'],
    additionalProperties: false,
  });
  expect(ending).toEqual({ reason: 'end_turn', text: 'Done' });
});

test.each([
  null,
  'text',
  [[]],
  { word: 1 },
  { word: 'x', constructor: 1 },
  { word: 'x', more: '{}' },
])('the input %j never reaches the tool', async (input) => {
  const { requests, run } = await converse([
    calling(use('a', input)),
    DONE,
  ]);
  expect(requests[1].messages[2].content[0].is_error).toBe(true);
  expect(run).not.toHaveBeenCalled();
});

test.each(['refusal', 'new', null])(
  'a reply that stops for %s runs none of its calls',
  async (stop_reason) => {
    const { ending, run } = await converse([
      { content: [use('a', { word: 'x' })], stop_reason },
    ]);
    expect(ending.reason).toBe(stop_reason);
    expect(run).not.toHaveBeenCalled();
  },
);

const SOME_TEXT = { type: 'text', text: 'So' };

test.each([
  [
    'max_tokens',
    [SOME_TEXT, use('cut', {})],
    ['user', 'assistant', 'user'],
  ],
  ['max_tokens', [use('cut', {})], ['user', 'user']],
  ['end_turn', [], ['user', 'user']],
  ['end_turn', [{ type: 'text', text: ' ' }], ['user', 'user']],
])(
  'the model is asked to go on after %s with %j',
  async (stop_reason, content, roles) => {
    const { ending, requests, run } = await converse([
      { content, stop_reason },
      calling(use('a', { word: 'x' })),
      DONE,
    ]);
    expect(requests[1].messages.map(({ role }) => role)).toEqual(roles);
    expect(JSON.stringify(requests[1].messages)).not.toContain('"cut"');
    expect([ending.text, run.mock.calls.length]).toEqual(['Done', 1]);
  },
);

test('a refusal keeps its details', async () => {
  const details = { category: 'cyber', explanation: 'No.' };
  const { ending } = await converse([
    { content: [], stop_reason: 'refusal', stop_details: details },
  ]);
  expect(ending).toEqual({ reason: 'refusal', text: '', details });
});

const failure = (status, headers = {}) =>
  Object.assign(new Error('Not now'), {
    status,
    headers: new Headers(headers),
  });

test.each([
  ...[408, 409, 429, 500, 503].map((status) => [status, {}, 2]),
  ...[400, 401, 404].map((status) => [status, {}, 1]),
  [400, { 'x-should-retry': 'true' }, 2],
  [500, { 'x-should-retry': 'false' }, 1],
])('a %i with %j makes %i requests', async (status, headers, count) => {
  const { requests } = await converse([failure(status, headers), DONE]);
  expect(requests).toHaveLength(count);
});

test.each([
  [{ 'retry-after': '7' }, 7000],
  [{ 'retry-after': '7', 'retry-after-ms': '1500' }, 1500],
  [{ 'retry-after': 'Thu, 01 Jan 1970 00:00:09 GMT' }, 9000],
])('the pause after %j is %i ms', async (headers, pause) => {
  const now = vi.spyOn(Date, 'now').mockReturnValue(0);
  await converse([failure(429, headers), DONE]);
  now.mockRestore();
  expect(sleep).toHaveBeenLastCalledWith(pause);
});

test('a model that never stops meets the turn limit', async () => {
  const { ending, requests } = await converse([
    calling(use('a', { word: 'x' })),
  ]);
  expect([ending.reason, requests.length]).toEqual(['turn_limit', 30]);
});

test('a model that stays overloaded is asked five times, with growing pauses', async () => {
  sleep.mockClear();
  const overloaded = Object.assign(new Error('Overloaded'), {
    status: 529,
  });
  const { ending, requests, run } = await converse([
    calling(use('a', { word: 'x' })),
    overloaded,
  ]);
  expect(ending).toEqual({ reason: 'error', text: 'Overloaded' });
  expect([requests.length, run.mock.calls.length]).toEqual([1 + 5, 1]);
  expect(
    sleep.mock.calls.map(
      ([pause]) => Math.ceil(Math.log2(pause / 500)) + 1,
    ),
  ).toEqual([1, 2, 3, 4]);
});

test('hooks are called in order, and one that throws refuses the call', async () => {
  const seen = [];
  const hook = {
    onPrompt: (prompt) => seen.push(prompt),
    beforeTool(name) {
      seen.push(name);
      throw new Error('No');
    },
    afterTool: (_, result) => seen.push(result.content),
    onStop: (ending) => seen.push(ending.text),
  };
  const { run } = await converse(
    [calling(use('a', { word: 'x' })), DONE],
    [hook],
  );
  expect(seen).toEqual(['Go', 'echo', 'No', 'Done']);
  expect(run).not.toHaveBeenCalled();
});
