import { deflateSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { LIMITS } from '../../trace/limits.ts';
import { isLink, LinkError } from './link-format.ts';
import { placeIn, readLink as readPayload } from './read-link.ts';
import { writeLink } from './write-link.ts';

const sources = { 'src/claim.ts': { text: 'load();\n  check();\n  save();\n}\n' } };
const seeded = { seed: 20270101, numRuns: 150 };

const readLink = async (hash, sources) => placeIn(await readPayload(hash), sources);
const linkOf = (json) => `#v1=${deflateSync(json).toString('base64url')}`;
const faultOf = (hash) =>
  readLink(hash, sources).then(
    () => 'none',
    (error) => (error instanceof LinkError ? error.fault : error),
  );

const text = fc.oneof(fc.string({ unit: 'binary' }), fc.constant('认领 👩‍💻 \ud83d "</a>&#%\r\n'));
const path = fc.oneof(text, fc.constant('src/claim.ts'));
const places = fc.record(
  {
    scenario: text,
    plan: text,
    at: text,
    step: fc.nat(),
    breakpoints: fc.array(
      fc.record(
        { file: fc.constantFrom('src/claim.ts', 'claim.ts', 'gone.ts'), line: fc.nat(9) },
        { requiredKeys: ['line'] },
      ),
    ),
    edits: fc.dictionary(path, fc.option(text)),
    trial: text,
    stop: fc.record({ move: fc.nat(), process: fc.nat() }),
    own: fc.record({
      operation: text,
      args: fc.array(text),
      files: fc.dictionary(path, fc.uint8Array()),
    }),
  },
  { requiredKeys: [] },
);

describe('links', () => {
  test('any place survives, in characters that no URL or Markdown parser changes', async () => {
    const survives = fc.asyncProperty(places, async (place) => {
      const hash = await writeLink(place, sources);
      expect(hash).toMatch(/^#v1=[\w-]+$/);
      expect(await readLink(hash, sources)).toEqual(place);
    });
    await fc.assert(survives, seeded);
  });

  test('a link that was cut short or had a character changed never opens another place', async () => {
    const neverMisleads = fc.asyncProperty(places, fc.nat(), async (place, where) => {
      const hash = await writeLink(place, sources);
      const at = 4 + (where % (hash.length - 4));
      expect(await faultOf(hash.slice(0, at))).toBe('damaged');
      const changed = hash.slice(0, at) + (hash[at] === 'A' ? 'B' : 'A') + hash.slice(at + 1);
      // Padding bits carry nothing, so a change there is harmless.
      if ((await faultOf(changed)) !== 'damaged') {
        expect(await readLink(changed, sources)).toEqual(place);
      }
    });
    await fc.assert(neverMisleads, seeded);
  });

  test('a version 1 link, as it was first written, still opens', async () => {
    const frozen =
      '#v1=eJwVzDEKwjAUh_GrlP-kEFrtGHF0cOoB1OGZPjE0fS1JEKV0FVy8giDOnks3jyDZf983IBgW8raDhmeqL1DoHQk0ZrlnoZaXq3UFBYrQCHTiyXQBhRC5h56XCnvP1PSdlRigNwMO1nGi3hTGkW3zGKDgrDB0qRD5nE7myKZJq3GnwLVN8YCWrCSvURTZ5_36Pq_Z73G_bQXj-Aehvjm1';
    expect(await readLink(frozen, sources)).toEqual({
      scenario: 'ready',
      plan: '0.rename=EIO',
      at: 'save();',
      step: 12,
      breakpoints: [{ file: 'src/claim.ts', line: 2 }],
      edits: { 'main.ts': '// 认领 🎉\n' },
    });
  });

  test('a breakpoint follows its line when the code changes, and else keeps its number', async () => {
    const breakpoints = [3, 2].map((line) => ({ file: 'src/claim.ts', line }));
    const hash = await writeLink({ breakpoints }, sources);
    const later = { 'src/claim.ts': { text: 'a\r\nb\r\nc\r\nd\r\n\tsave();\r\n\r\n\r\nsave();' } };
    const place = await readLink(hash, later);
    expect(place.breakpoints.map(({ line }) => line)).toEqual([5, 2]);
  });

  test.each([
    'null',
    '[]',
    '{"scenario":1}',
    '{"step":-1}',
    '{"step":"3"}',
    '{"breakpoints":{}}',
    '{"breakpoints":[null]}',
    '{"breakpoints":[{"line":1,"file":2}]}',
    '{"edits":["x"]}',
    '{"edits":{"a.ts":{}}}',
    '{"stop":{"move":1}}',
    '{"own":{"operation":"list","args":[],"files":{"a":"!"}}}',
    'not JSON',
  ])('%s is damaged', async (json) => {
    expect(await faultOf(linkOf(json))).toBe('damaged');
  });

  test('fields that a place does not have are dropped', async () => {
    const place = await readLink(linkOf('{"src":"https://example.org/","step":1}'), sources);
    expect(place).toEqual({ step: 1 });
  });

  test('the limit holds to the byte, for writing and for reading', async () => {
    const sized = (size) => ({ plan: 'x'.repeat(size - '{"plan":""}'.length) });
    expect(await faultOf(await writeLink(sized(LIMITS.link), sources))).toBe('none');
    expect(await writeLink(sized(LIMITS.link + 1), sources)).toBeUndefined();
    expect(await faultOf(linkOf(JSON.stringify(sized(LIMITS.link + 1))))).toBe('too_large');
    expect(await faultOf(linkOf(Buffer.alloc(100 * LIMITS.link)))).toBe('too_large');
  });

  test('a later version is named as such, and a heading is no link', async () => {
    expect(await faultOf('#v2=abc')).toBe('newer');
    expect(['', '#v1', '#v2-notes', '#why'].filter(isLink)).toEqual([]);
  });
});
