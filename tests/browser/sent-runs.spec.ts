// The runs that the build sends are those that the worker makes.

import { readFileSync } from 'node:fs';
import { unpackRecording } from '../../src/trace/packed-recording.ts';
import { loaderTag, test } from './embedding.ts';
import { expect, lessonIds, SITE } from './fixtures.ts';

const readJson = (id, name) => JSON.parse(readFileSync(`${SITE}/lessons/${id}/${name}`, 'utf8'));

/** Also runs in the page. */
function asText(recording) {
  return JSON.stringify(recording, (_, value) => {
    if (typeof value === 'bigint') return `${value}n`;
    return value instanceof Map || ArrayBuffer.isView(value) ? [...value] : value;
  });
}

/** Hears the recordings that a worker posts to the page. */
function overhear() {
  window.recordings = [];
  window.MessageChannel = class extends MessageChannel {
    constructor() {
      super();
      this.port1.addEventListener('message', ({ data }) => {
        if (data?.value?.value?.trace) window.recordings.push(data.value.value);
      });
    }
  };
}

test('every scenario steps before the worker comes, which then makes the same run', async ({
  page,
  context,
  post,
  site,
}) => {
  test.slow();
  await page.addInitScript(overhear);
  let held;
  await context.route('**/worker-*', (route) => held.then(() => route.continue()));
  for (const id of lessonIds) {
    const { sentRuns, engineStart } = readJson(id, 'figure.json');
    if (engineStart !== 'behind') continue;
    let release;
    held = new Promise((resolve) => (release = resolve));
    await post(`${loaderTag(site)}<step-board lesson="${id}"></step-board>`, { policy: '' });
    await page.locator('step-board').evaluate(
      async (figure, scenarios) => {
        for (const scenario of scenarios) {
          figure.show({ scenario });
          await figure.ready;
        }
      },
      sentRuns.map(({ scenario }) => scenario),
    );
    release();

    const sent = sentRuns.map((run) => unpackRecording(run.recording ?? readJson(id, run.file)));
    await page.waitForFunction((count) => window.recordings.length >= count, sent.length);
    const live = await page.evaluate(`recordings.map(${asText})`);
    const differing = sentRuns.filter((_, index) => !live.includes(asText(sent[index])));
    expect.soft(differing.map(({ scenario }) => `${id}/${scenario}`)).toEqual([]);
  }
});
