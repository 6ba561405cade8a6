// Every stop of every scenario comes back from its link and from its snippets.

import { isDeepStrictEqual } from 'node:util';
import { lexer } from 'marked';
import { expect, test } from 'vitest';
import { writtenPlace } from '../../src/embed/player/attributes.ts';
import { cursorFor, placeOf } from '../../src/figure/state/place.ts';
import { placeIn, readLink } from '../../src/figure/share/read-link.ts';
import { sharedOf } from '../../src/figure/share/shared.ts';
import * as snippets from '../../src/figure/share/snippets.ts';
import { BLOCK_OPTIONS } from '../../src/lesson/post/blocks.ts';
import { lessonOfBlocks } from '../../src/lesson/post/lesson-of-blocks.ts';
import { navigate } from '../../src/replay/navigate.ts';
import { cursorAt, cursorBeforeMove } from '../../src/replay/route.ts';
import { cursorAfterAdvance } from '../../src/replay/schedule.ts';
import { cursorInSlot, slotCount } from '../../src/replay/timeline.ts';
import { figureNamed, figureOf, IDS, show } from './figures.ts';

const standing = ({ run, cursor }) => ({ id: run.scenario.id, spec: run.spec, cursor });
const upTo = (length: number) => Array.from({ length }, (_, index) => index);

const distinct = (all) => new Map(all.map((one) => [JSON.stringify(one), one])).values();

function withNeighbours(route, cursors) {
  const next = (cursor) => ['step', 'back'].map((command) => navigate(route, cursor, command));
  return [...cursors, ...cursors.flatMap(next)];
}

/** What the timeline, the scheduler, Step and Back reach, with any process in view. */
function stopsOf({ route, trace }) {
  const reached = [
    ...upTo(slotCount(route)).map((slot) => cursorInSlot(route, slot)),
    ...upTo(trace.moves.length + 1).map((made) => cursorAfterAdvance(route, made)),
  ];
  const viewed = reached.flatMap((at) => trace.processes.map((_, process) => ({ ...at, process })));
  return [...withNeighbours(route, reached), ...viewed];
}

/** What Into reaches as well: each step of each helper. */
function stepsOf({ route }) {
  return withNeighbours(
    route,
    upTo(route.final).map((step) => cursorAt(route, step)),
  );
}

const unescape = (html) => html.replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code));

const hashOf = (url) => url.slice(url.indexOf('#'));

function elementIn(snippet) {
  const [, tag] = /<step-board (.*)>/.exec(snippet);
  const attributes = new Map([...tag.matchAll(/(\w+)="(.*?)"/g)].map(([, name, it]) => [name, it]));
  return { getAttribute: (name) => unescape(attributes.get(name) ?? '') };
}

/** Opens the hash of a link, or else an element's attributes. */
async function open(figure, source) {
  const isHash = typeof source === 'string';
  const { sources } = figure.lesson;
  return show(figure, isHash ? placeIn(await readLink(source), sources) : writtenPlace(source));
}

/** What the link, the iframe and the element each give a page to open. The same text opens once. */
function sourcesIn(shared) {
  const element = elementIn(snippets.elementSnippet(shared));
  return new Set([
    hashOf(snippets.linkTo(shared)),
    hashOf(unescape(/src="(.*?)"/.exec(snippets.iframeSnippet(shared))[1])),
    element.getAttribute('link') || element,
  ]);
}

function figureOfMarkdown(markdown) {
  const fences = lexer(markdown).filter(({ type }) => type === 'code');
  const blocks = fences.map(({ lang, text }) => ({ language: lang, text: `${text}\n` }));
  const { getAttribute } = elementIn(markdown);
  const options = BLOCK_OPTIONS.map((name) => [name, getAttribute(name) || undefined]);
  return figureOf(lessonOfBlocks({ blocks, ...Object.fromEntries(options) }));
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
  const [sender, receiver] = [figureNamed(id), figureNamed(id)];
  const written = new Set();
  for (const place of placesOf(sender.lesson)) {
    const { run } = await show(sender, place);
    const steps = [...distinct(stepsOf(run))].map((cursor) => ({
      cursor,
      place: placeOf(run, cursor),
    }));
    expect(steps.filter((it) => !isDeepStrictEqual(cursorFor(run, it.place), it.cursor))).toEqual(
      [],
    );
    // The helpers have some 80,000 steps. Those that differ only in their numbers are written alike.
    const unlike = steps.filter(({ place }) => {
      const form = JSON.stringify(place).replace(/:\d+/g, '');
      return !written.has(form) && written.add(form);
    });
    let post;
    for (const cursor of distinct([...stopsOf(run), ...unlike.map(({ cursor }) => cursor)])) {
      sender.goTo(cursor);
      const shared = await sharedOf(sender);
      for (const source of sourcesIn(shared)) {
        expect(standing(await open(receiver, source))).toEqual(standing({ run, cursor }));
      }
      // Code blocks have no recovery.
      if (!shared.post || run.trace.processes[cursor.process].role === 'recover') continue;
      const markdown = snippets.markdownSnippet(shared, shared.post);
      const element = elementIn(markdown);
      post ??= figureOfMarkdown(markdown);
      expect((await open(post, element.getAttribute('link') || element)).cursor).toEqual(cursor);
    }
  }
});

test('the snippets keep the figure’s language', async () => {
  const figure = figureNamed('claim');
  await show(figure, {});
  const shared = await sharedOf(figure);
  expect(elementIn(snippets.elementSnippet(shared)).getAttribute('lang')).toBe('zh');
  expect(snippets.iframeSnippet(shared)).toContain('lang=zh');
});

test('a released link into a hand-made schedule still stands between two calls', async () => {
  const model = figureNamed('race');
  const { run } = await show(model, { scenario: 'manual' });
  const call = cursorBeforeMove(
    run.route,
    run.trace.moves.findLastIndex(({ op }) => op === 'open'),
  );
  const { cursor } = await show(model, { scenario: 'manual', step: call.step - run.route.start });
  expect(cursor).toMatchObject({ step: call.step, atMove: true });
});

test('a stop that the code no longer has gives way to its line', async () => {
  const model = figureNamed('claim');
  const { cursor: line } = await show(model, { at: 'await saveBoard(' });
  for (const stop of [{ move: 0, process: 0 }, { move: 999, process: 0 }, { process: 9 }]) {
    expect((await show(model, { at: 'await saveBoard(', stop })).cursor).toEqual(line);
  }
});
