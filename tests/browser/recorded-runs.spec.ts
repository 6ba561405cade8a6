// A reader can step on the runs that the build recorded alone, and they are those that the worker makes.

import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { loaderTag, test } from './embedding.ts';
import { expect, lessonIds, SITE } from './fixtures.ts';

const lessonOf = (id) => JSON.parse(readFileSync(`${SITE}/lessons/${id}/figure.json`, 'utf8'));

/** Runs in the page. For each scenario, what the figure says at its end. */
async function endings(figure, scenarios) {
  const said = {};
  for (const { id } of scenarios) {
    figure.show({ scenario: id, step: 1e7 });
    await figure.ready;
    await new Promise((resolve) => setTimeout(resolve));
    const outcome = figure.shadowRoot.querySelector('.outcome').cloneNode(true);
    // "+1 more" is a matter of room, and comes a frame later.
    for (const button of outcome.querySelectorAll('.unfold')) button.remove();
    const { textContent } = outcome;
    // Versions of V8 word the errors of JSON.parse differently.
    said[id] = /SyntaxError|not (valid )?JSON/.test(textContent) ? 'no JSON' : textContent;
  }
  return said;
}

test('every scenario ends the same with no engine as with no recorded run', async ({
  page,
  context,
  post,
  site,
}) => {
  test.slow();
  for (const id of lessonIds) {
    const lesson = lessonOf(id);
    async function endingsWith(url, answer) {
      await context.route(url, answer);
      await post(`${loaderTag(site)}<step-board lesson="${id}"></step-board>`, { policy: '' });
      const said = await page.locator('step-board').evaluate(endings, lesson.scenarios);
      await context.unrouteAll();
      return said;
    }
    const recorded = await endingsWith(/\/(worker|sandbox)-/, (route) => route.abort());
    if (!lesson.program) continue;
    const json = { ...lesson, recorded: [] };
    const made = await endingsWith('**/figure.json', (route) =>
      route.fulfill({ json, headers: { 'Access-Control-Allow-Origin': '*' } }),
    );
    expect.soft(made, id).toEqual(recorded);
  }
});

test('a run with a power cut is shown together with its survivors', async ({
  page,
  context,
  post,
  site,
}) => {
  await context.route('**/Survivors-*', (route) => sleep(500).then(() => route.continue()));
  await post(`${loaderTag(site)}<step-board lesson="save" scenario="no_sync"></step-board>`);
  const hasRow = await page
    .locator('step-board')
    .evaluate((figure) => figure.ready.then(() => !!figure.shadowRoot.querySelector('.survivors')));
  expect(hasRow).toBe(true);
});
