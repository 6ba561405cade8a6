// Every stop of every scenario comes back from its link and from its snippets.

import { readdirSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import { expect, test } from 'vitest';
import { placeOf as placeInAttributes } from '../../src/embed/attributes.ts';
import { FigureModel } from '../../src/figure/model.svelte.ts';
import { cursorFor, placeOf } from '../../src/figure/place.ts';
import { placeIn, readLink } from '../../src/figure/share/read-link.ts';
import { sharedOf } from '../../src/figure/share/shared.ts';
import { elementSnippet, iframeSnippet, linkTo } from '../../src/figure/share/snippets.ts';
import { navigate } from '../../src/replay/navigate.ts';
import { cursorAt, cursorBeforeMove } from '../../src/replay/route.ts';
import { cursorAfterAdvance } from '../../src/replay/schedule.ts';
import { cursorInSlot, slotCount } from '../../src/replay/timeline.ts';
import { lessonNamed } from './lessons.ts';

const IDS = readdirSync(new URL('../../lessons', import.meta.url)).filter(
  (name) => name !== 'common' && !name.includes('.'),
);

function figuresOf(id: string) {
  const { lesson, engine } = lessonNamed(id);
  const options = {
    lesson,
    engine: engine(),
    editing: { storageKey: id, openSandbox: () => Promise.reject() },
    course: new URL('https://example.org/course/'),
    language: 'zh',
    onStep() {},
  };
  return [new FigureModel(options), new FigureModel(options)];
}

async function show(model, place) {
  model.show(place);
  await model.jobs.ready;
  return model.shown;
}

const standing = ({ run, cursor }) => ({ id: run.scenario.id, spec: run.spec, cursor });
const upTo = (length: number) => Array.from({ length }, (_, index) => index);

/** What the timeline and the scheduler reach. */
function mainStops({ route, trace }) {
  return [
    ...upTo(slotCount(route)).map((slot) => cursorInSlot(route, slot)),
    ...upTo(trace.moves.length + 1).map((made) => cursorAfterAdvance(route, made)),
  ];
}

/** Those, each line, wherever a button leads from any of them, and each with any process in view. */
function allStops(run) {
  const { route, trace } = run;
  const lines = upTo(route.final).map((step) => cursorAt(route, step));
  const from = [...mainStops(run), ...lines];
  const next = from.flatMap((cursor) => ['step', 'back'].map((to) => navigate(route, cursor, to)));
  const viewed = mainStops(run).flatMap((cursor) =>
    trace.processes.map((_, process) => ({ ...cursor, process })),
  );
  return [...from, ...next, ...viewed];
}

const unescape = (html) => html.replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code));

async function placesIn(shared, sources) {
  const read = async (url) => placeIn(await readLink(url.slice(url.indexOf('#'))), sources);
  const tag = /<step-board (.*)>/.exec(elementSnippet(shared))[1];
  const attributes = new Map([...tag.matchAll(/(\w+)="(.*?)"/g)].map(([, name, it]) => [name, it]));
  const getAttribute = (name) => unescape(attributes.get(name) ?? '');
  expect(getAttribute('lang')).toBe('zh');
  return [
    await read(linkTo(shared)),
    await read(unescape(/src="(.*?)"/.exec(iframeSnippet(shared))[1])),
    attributes.has('link') ? await read(getAttribute('link')) : placeInAttributes({ getAttribute }),
  ];
}

function placesOf({ scenarios, challenge, ownFiles }) {
  const board = new TextEncoder().encode('{"version":1,"revision":41,"tasks":{}}');
  const path = ownFiles?.kind === 'file' ? ownFiles.path : `${ownFiles?.path}/note.txt`;
  return [
    ...scenarios.map(({ id }) => ({ scenario: id })),
    // The reader has taken the author's fault away, or put in one of their own.
    ...scenarios
      .flatMap(({ id, spec }) => (spec.plan ? { scenario: id, plan: '' } : []))
      .slice(0, 1),
    ...(challenge?.trials ?? []).map(({ id }) => ({ scenario: 'challenge', trial: id })),
    ...(challenge ? [{ scenario: 'challenge', plan: '0.open=EIO' }] : []),
    ...(ownFiles?.operations ?? []).map(({ id, fields }) => ({
      own: { operation: id, args: fields.map(() => '写'), files: { [path]: board } },
    })),
  ];
}

test.each(IDS)('%s: every stop comes back from its link and its snippets', async (id) => {
  const [sender, receiver] = figuresOf(id);
  const tried = new Set();
  for (const place of placesOf(sender.lesson)) {
    const { run } = await show(sender, place);
    const stops = [...new Map(allStops(run).map((one) => [JSON.stringify(one), one])).values()];
    const strays = stops.filter(
      (cursor) => !isDeepStrictEqual(cursorFor(run, placeOf(run, cursor)), cursor),
    );
    expect(strays).toEqual([]);
    // A place is written down in one way for each set of fields that it has.
    const kindOf = (cursor) =>
      JSON.stringify(placeOf(run, cursor)).replace(/:("(\\.|[^"])*"|\d+)/g, '');
    for (const cursor of stops.toReversed()) {
      const kind = `${Object.keys(place)} ${kindOf(cursor)}`;
      if (tried.has(kind)) continue;
      tried.add(kind);
      sender.goTo(cursor);
      for (const received of await placesIn(await sharedOf(sender), sender.lesson.sources)) {
        expect(standing(await show(receiver, received))).toEqual(standing(sender.shown));
      }
    }
  }
});

test('a released link into a hand-made schedule still stands between two calls', async () => {
  const [model] = figuresOf('race');
  const { run } = await show(model, { scenario: 'manual' });
  const call = cursorBeforeMove(
    run.route,
    run.trace.moves.findLastIndex(({ op }) => op === 'open'),
  );
  const { cursor } = await show(model, { scenario: 'manual', step: call.step - run.route.start });
  expect(cursor).toMatchObject({ step: call.step, atMove: true });
});

test('a stop that the code no longer has gives way to its line', async () => {
  const [model] = figuresOf('claim');
  const { cursor: line } = await show(model, { at: 'await saveBoard(' });
  for (const stop of [{ move: 0, process: 0 }, { move: 999, process: 0 }, { process: 9 }]) {
    expect((await show(model, { at: 'await saveBoard(', stop })).cursor).toEqual(line);
  }
});
