import fc from 'fast-check';
import { beforeEach, expect, test, vi } from 'vitest';
import { Editor } from './editor.svelte.ts';
import { SavedEdits } from './saved.ts';

const lesson = (text) => ({ 'a.ts': { text, tokens: [] }, 'b.ts': { text: 'b', tokens: [] } });
const FIRST_RELEASE = '{"version":1,"edits":{"a.ts":"mine"}}';
const SECOND_RELEASE =
  '{"version":1,"edits":{"a.ts":"mine","b.ts":null},"aside":{"c.ts":"aside"},"originals":{"a.ts":"a","b.ts":"b"}}';
let stored, room;

beforeEach(() => {
  [stored, room] = [new Map(), Infinity];
  const localStorage = {
    getItem: (key) => stored.get(key) ?? null,
    setItem(key, text) {
      if (text.length > room) throw new DOMException('Full', 'QuotaExceededError');
      stored.set(key, text);
    },
    removeItem: (key) => stored.delete(key),
  };
  vi.stubGlobal('window', { localStorage });
});

function visit(key, sources = lesson('a'), formerKey) {
  const saved = new SavedEdits(key, sources);
  return new Editor({ original: { sources }, saved, draft: saved.open(formerKey), ask: false });
}

const versionsIn = (editor) => [editor, ...editor.earlier].map(({ edits }) => edits);

test.each([
  [FIRST_RELEASE, [{ 'a.ts': 'mine' }]],
  [SECOND_RELEASE, [{ 'a.ts': 'mine', 'b.ts': null }, { 'c.ts': 'aside' }]],
  ['{"version":1,"edits":{},"aside":{"a.ts":"reset"},"originals":{}}', [{}, { 'a.ts': 'reset' }]],
])('edits that a release saved open whole: %s', (text, versions) => {
  stored.set('stepboard:edits:/claim', text);
  expect([visit('/claim'), visit('/claim')].map(versionsIn)).toEqual([versions, versions]);
});

test('so they do where storage has no room to move them, and they stay stored', () => {
  stored.set('stepboard:edits:full', FIRST_RELEASE);
  room = FIRST_RELEASE.length;
  expect(visit('full').edits).toEqual({ 'a.ts': 'mine' });
  expect([...stored.values()]).toEqual([FIRST_RELEASE]);
});

test('edits under a key that several figures shared move to the first that opens', () => {
  stored.set('stepboard:edits:old', FIRST_RELEASE);
  const open = (key) => visit(key, lesson('a'), 'old').edits;
  const mine = { 'a.ts': 'mine' };
  expect(['first', 'second', 'first'].map(open)).toEqual([mine, {}, mine]);
});

test('an edit gives way to a change in its own file, and is kept', () => {
  visit('other').write('b.ts', 'mine');
  expect(visit('other', lesson('changed')).edits).toEqual({ 'b.ts': 'mine' });

  visit('own').write('a.ts', 'mine');
  expect(visit('own', lesson('changed')).draft).toEqual({ edits: {}, reason: 'outdated' });
  const later = visit('own', lesson('changed'));
  expect([later.draft, ...versionsIn(later)]).toEqual([{ edits: {} }, {}, { 'a.ts': 'mine' }]);
});

test('where storage is full, versions last as long as the page', () => {
  room = 0;
  let editor = visit('no room');
  for (const text of ['one', 'two']) {
    editor.write('a.ts', text);
    editor = editor.replacedBy(editor.withoutEdits());
  }
  expect(editor.kept).toBe(false);
  expect(versionsIn(editor)).toEqual([{}, { 'a.ts': 'two' }, { 'a.ts': 'one' }]);
});

test('whatever the reader typed in either of two tabs can be brought back', () => {
  const kinds = 'type type type rename remove reset undo restore reload link redeploy'.split(' ');
  const action = fc.tuple(fc.constantFrom(...kinds), fc.nat(1), fc.nat(20));
  const holds = (actions) => {
    stored.clear();
    let sources = lesson('a');
    const tabs = [visit('key'), visit('key')];
    /** Each text that was typed, and its editor. Only typing over it there gives it up. */
    const typed = new Map();
    for (const [turn, [kind, tab, choice]] of actions.entries()) {
      const editor = tabs[tab];
      const pick = (list) => list[choice % list.length];
      const paths = Object.keys({ ...sources, ...editor.edits });
      const path = pick(paths.filter((one) => editor.edits[one] !== null)) ?? 'new.ts';
      const replace = (draft) => draft.edits && (tabs[tab] = editor.replacedBy(draft));
      editor.listEarlier();
      ({
        type() {
          if (typed.get(editor.edits[path]) === editor) typed.delete(editor.edits[path]);
          editor.write(path, `text ${turn}`);
          typed.set(`text ${turn}`, editor);
        },
        rename: () => path !== 'new.ts' && editor.renameFile(path, `${turn}.ts`),
        remove: () => replace(editor.withoutFile(path)),
        reset: () => replace(editor.withoutEdits()),
        undo: () => replace({ edits: editor.draft.before }),
        restore: () => replace({ edits: pick(editor.earlier)?.edits }),
        reload: () => (tabs[tab] = visit('key', sources)),
        link: () => (tabs[tab] = new Editor({ ...editor.setting, draft: { edits: {} } })),
        redeploy: () => (tabs[tab] = visit('key', (sources = lesson(`a ${turn}`)))),
      })[kind]();
      const found = versionsIn(visit('key', sources)).flatMap(Object.values);
      expect(found).toEqual(expect.arrayContaining([...typed.keys()]));
    }
  };
  fc.assert(fc.property(fc.array(action, { maxLength: 30, size: 'max' }), holds), {
    seed: 22,
    numRuns: 300,
  });
});
