// The model of a figure, with no page around it.

import { readdirSync } from 'node:fs';
import { explore } from '../../src/explore/explore.ts';
import { textsOf } from '../../src/figure/edit/edits.ts';
import { FigureModel } from '../../src/figure/state/model.svelte.ts';
import { runtimeOfSources } from '../../src/javascript/from-sources.ts';
import { nodeHost } from '../../src/javascript/host/node-host.ts';
import { capture, record } from '../../src/machine/record.ts';
import { lessonNamed } from './lessons.ts';

const IN_PYTHON = ['flock', 'statement', 'commit', 'wal'];

/** The lessons in TypeScript and JavaScript. */
export const IDS = readdirSync(new URL('../../lessons', import.meta.url)).filter(
  (name) => name !== 'common' && !name.includes('.') && !IN_PYTHON.includes(name),
);

function engineFor(texts) {
  const runtime = runtimeOfSources(texts, nodeHost);
  return {
    record: (spec, watch, rule) => record(runtime, spec, watch, rule),
    // No test here looks at the later values of a long run, which would be fetched at every move.
    capture: (spec, request) =>
      request.from === 0 ? capture(runtime, spec, request) : new Promise(() => {}),
    explore: (spec, options) => explore(runtime, spec, options),
  };
}

export function figureOf(lesson) {
  return new FigureModel({
    lesson,
    engine: engineFor(textsOf(lesson.sources)),
    editing: { storageKey: lesson.id, openSandbox: async () => ({ engineFor, close() {} }) },
    course: new URL('https://example.org/course/'),
    language: 'zh',
    onStep() {},
  });
}

export const figureNamed = (id: string) => figureOf(lessonNamed(id).lesson);

export async function show(figure, place) {
  figure.show(place);
  await figure.jobs.ready;
  return figure.shown;
}
