import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { placeInEdition } from './counterpart.ts';

const read = (path: string) => readFileSync(new URL(`../../../${path}`, import.meta.url), 'utf8');
const linesIn = (folder: string) =>
  Object.fromEntries(
    readdirSync(new URL(`../../../${folder}`, import.meta.url))
      .filter((name) => /\.(ts|py)$/.test(name))
      .map((name) => [name, read(`${folder}/${name}`).split('\n')]),
  );
const [typeScript, python] = ['src/tasks', 'src/tasks-python/taskboard'].map(linesIn);

test.each(['create', 'claim', 'complete'])(
  '%s: each line with a caption leads to the line that has it in the other edition',
  (id) => {
    const { captions, editions } = JSON.parse(read(`lessons/${id}/lesson.json`));
    const placeIn = (lines, file, piece) => {
      const line = lines[file].findLastIndex((text) => text.includes(piece)) + 1;
      return { at: lines[file][line - 1].trim(), breakpoints: [{ file, line }] };
    };
    for (const { at } of captions.filter((caption) => caption.at)) {
      const here = placeIn(typeScript, `${id}.ts`, at);
      const there = placeIn(python, `${id}.py`, editions[1].replace[at] ?? at);
      expect.soft(placeInEdition(here, typeScript, python)).toEqual(there);
      expect.soft(placeInEdition(there, python, typeScript)).toEqual(here);
    }
  },
);
