// The disk's power cuts, beside a plain model that tries every subset of what is unsynced.

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { directFs } from '../../../../tests/direct-fs.ts';
import { afterCut, everyCut, listsEveryCut } from '../../../../tests/power-cuts.ts';
import {
  parseSurvivors,
  survivorsOf,
  survivorsText,
  withChange,
} from '../../../trace/survivors.ts';
import { createDisk } from '../disk.ts';
import { imageOf } from '../image.ts';
import { staleByte } from './file-remains.ts';

const subsets = (items) => items.reduce((all, x) => all.flatMap((s) => [s, [...s, x]]), [[]]);
const shown = (disk) => JSON.stringify(Object.entries(disk.contents().files));

/** What each listed cut leaves. Each must be possible, and can be written down and read back. */
function listed(disk) {
  return everyCut(disk).map((survivors) => {
    const text = survivorsText(survivors);
    expect(text ? parseSurvivors(text) : {}).toEqual(survivors);
    expect(disk.canSurvive(survivors)).toBe(true);
    const left = disk.clone();
    const choices = left.choicesAt(survivors);
    left.cutPower(survivors);
    expect(shown(afterCut(disk, survivorsOf(choices)))).toBe(shown(left));
    return left;
  });
}

test('one file: the cuts are those of the model, each once', () => {
  const place = fc.constantFrom(0, 2, 510, 512, 515, 600);
  const action = fc.oneof(
    { weight: 5, arbitrary: fc.record({ at: place, size: fc.constantFrom(1, 4) }) },
    { weight: 2, arbitrary: fc.record({ resize: place }) },
    fc.record({ sync: fc.boolean() }),
  );
  const property = fc.property(place, fc.array(action, { maxLength: 4 }), (start, actions) => {
    let synced = '.'.repeat(start);
    const { disk, fs, machine } = directFs(createDisk(imageOf({ a: synced })));
    const fd = fs.openSync('a', 'r+');
    let cachedSize = start;
    let failed = false;
    /** Each is a function of the bytes on the platter and the length in the inode. */
    let changes = [];
    const applied = (kept) => {
      const file = { bytes: [...synced], length: synced.length };
      for (const change of kept) change(file);
      return file;
    };
    const textOf = ({ bytes }, length) =>
      Array.from({ length }, (_, index) => bytes[index] ?? '\0').join('');
    const growth = new Set();
    function grow(to) {
      changes.push((file) => (file.length = Math.max(file.length, to)));
      growth.add(changes.at(-1));
    }

    actions.forEach(({ at, size, resize, sync }, index) => {
      if (size) {
        fs.writeSync(fd, `${index}`.repeat(size), at);
        const all = Array.from({ length: size }, (_, offset) => at + offset);
        for (const part of [all.filter((p) => p < 512), all.filter((p) => p >= 512)]) {
          if (part.length === 0) continue;
          changes.push((file) => part.forEach((p) => (file.bytes[p] = index)));
          grow(part.at(-1) + 1);
        }
        cachedSize = Math.max(cachedSize, at + size);
      } else if (sync === undefined) {
        fs.ftruncateSync(fd, resize);
        if (resize > cachedSize) grow(resize);
        else if (resize < cachedSize || failed) {
          changes.push((file) => {
            file.bytes = file.bytes.slice(0, resize);
            file.length = Math.min(file.length, resize);
          });
          grow(resize);
        }
        cachedSize = resize;
      } else {
        machine.fault = () => (sync ? undefined : { kind: 'error', code: 'EIO' });
        if (sync) {
          fs.fsyncSync(fd);
          const file = applied(changes);
          synced = textOf(file, file.length);
        } else expect(() => fs.fsyncSync(fd)).toThrow('EIO');
        failed ||= !sync && changes.length > 0;
        machine.fault = () => undefined;
        changes = [];
      }
    });

    const texts = listed(disk).map((left) => left.contents().files.a);
    const found = new Set(texts);
    expect(found.size).toBe(texts.length);
    expect(texts[0]).toBe(synced);
    // Stale bytes lie only where zeros could.
    const stale = (text, index) => String.fromCharCode(staleByte(index)) === text;
    const fits = (text, model) =>
      [...text].every(
        (each, index) => each === model[index] || (model[index] === '\0' && stale(each, index)),
      );
    const unexplained = new Set(found);
    for (const kept of subsets(changes.filter((change) => !growth.has(change)))) {
      const [least, most] = [false, true].map((grows) =>
        applied(changes.filter((change) => (growth.has(change) ? grows : kept.includes(change)))),
      );
      const longest = textOf(most, most.length);
      expect(found).toContain(longest);
      expect(found).toContain(longest.slice(0, least.length));
      for (const text of unexplained) {
        if (text.length >= least.length && fits(text, longest)) unexplained.delete(text);
      }
    }
    expect([...unexplained]).toEqual([]);
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

const path = fc.constantFrom('a', 'b', 'c', 'd/a', 'd/b');
const nameActions = fc.array(
  fc.tuple(fc.constantFrom('create', 'unlink', 'rename', 'rename', 'link'), path, path),
  { maxLength: 8, size: 'max' },
);

/** Makes the calls that can be made. Gives a plain function for each, which is false if it cannot. */
function makeNames(actions) {
  const start = { a: 'A', 'd/a': 'D' };
  const { disk, fs } = directFs(createDisk(imageOf(start)));
  const changes = [];
  actions.forEach(([op, from, to], index) => {
    const before = disk.contents().files;
    const text = op === 'create' ? `${index}` : before[from];
    if (op === 'create' ? from in before : !text) return;
    if ((op === 'link' && to in before) || (op === 'rename' && before[to] === text)) return;
    if (op === 'create') fs.writeFileSync(from, text, { flush: true });
    else fs[`${op}Sync`](from, to);
    changes.push((names) => {
      const added = { create: from, link: to }[op];
      if (added) return !(added in names) && (names[added] = text);
      if (names[from] !== text) return false;
      if (op === 'rename') names[to] = text;
      return delete names[from];
    });
  });
  return { disk, start, changes };
}

test('names: the cuts are those of the model, each once', () => {
  const property = fc.property(nameActions, (actions) => {
    const { disk, start, changes } = makeNames(actions);
    const expected = new Set();
    for (const kept of subsets(changes)) {
      const names = { ...start };
      if (kept.every((change) => change(names))) {
        expected.add(JSON.stringify(Object.entries(names).sort(([a], [b]) => (a < b ? -1 : 1))));
      }
    }
    expect(listsEveryCut(disk)).toBe(true);
    expect(listed(disk).map(shown).sort()).toEqual([...expected].sort());
  });
  fc.assert(property, { seed: 2, numRuns: 300 });
});

test('a reader who ticks any change gets a cut that can be, with that change as ticked', () => {
  const property = fc.property(
    nameActions,
    fc.array(fc.nat(), { maxLength: 6 }),
    (actions, ticks) => {
      const { disk } = makeNames(actions);
      let choices = disk.choicesAt({});
      const changesOf = () => choices.flatMap(({ changes }) => changes);
      for (const tick of choices.length > 0 ? ticks : []) {
        const index = tick % changesOf().length;
        const { id, kept } = changesOf()[index];
        const survivors = withChange(choices, id, !kept);
        expect(disk.canSurvive(survivors)).toBe(true);
        choices = disk.choicesAt(survivors);
        expect(changesOf()[index].kept).toBe(!kept);
      }
    },
  );
  fc.assert(property, { seed: 3, numRuns: 300 });
});

test('however folders move, no cut loses or doubles a synced file', () => {
  const folder = fc.constantFrom('p', 'q', 'r', 'p/q', 'q/p', 'p/r', 'q/r', 'r/p');
  const action = fc.tuple(
    fc.constantFrom('rename', 'rename', 'rename', 'rmdir', 'sync'),
    folder,
    folder,
  );
  const property = fc.property(fc.array(action, { maxLength: 25, size: 'max' }), (actions) => {
    const { disk, fs } = directFs(createDisk(imageOf({ 'p/1': '1', 'q/2': '2', 'r/p/3': '3' })));
    for (const [op, from, to] of actions) {
      if (op === 'sync' && fs.existsSync(from)) fs.fsyncSync(fs.openSync(from));
      else if (op !== 'sync') disk.perform(0, { op, path: from, to });
    }
    for (const left of listed(disk))
      expect(Object.values(left.contents().files).sort().join('')).toBe('123');
  });
  fc.assert(property, { seed: 4, numRuns: 150 });
});
