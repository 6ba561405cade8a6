// Every scenario of the course, run in the browser.

import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { expect } from './fixtures.ts';
import { test } from './reading.ts';

const LESSONS = new URL('../../lessons/', import.meta.url);
const PANELS = ['Original board', 'Candidate copy', 'Persisted file'];

// The scenario, its error code, the three revisions at the end, and the task that it changes.
const ONE_WRITER = {
  create: [
    ['new', '', [3, 4, 4], 'review pending'],
    ['duplicate', 'duplicate_id', [3, null, 3]],
    ['missing', 'bad_dependency', [3, null, 3]],
    ['self', 'bad_dependency', [3, null, 3]],
    ['bad_id', 'bad_id', [null, null, 3]],
    ['replace_error', 'save_failed', [3, 4, 3], 'review pending'],
  ],
  claim: [
    ['ready', '', [5, 6, 6], 'run in progress worker-a'],
    ['blocked', 'blocked', [3, null, 3]],
    ['taken', 'not_pending', [6, null, 6]],
    ['unknown', 'unknown_task', [5, null, 5]],
    ['replace_error', 'save_failed', [5, 6, 5], 'run in progress worker-a'],
  ],
  complete: [
    ['done', '', [6, 7, 7], 'run completed'],
    ['wrong_owner', 'wrong_owner', [6, null, 6]],
    ['pending', 'not_in_progress', [3, null, 3]],
    ['empty', 'bad_text', [6, null, 6]],
    ['replace_error', 'save_failed', [6, 7, 6], 'run completed'],
    ['already_ready', '', [7, 8, 8], 'run completed'],
  ],
} as const;

for (const [lesson, scenarios] of Object.entries(ONE_WRITER)) {
  test(`${lesson}: each scenario ends with its outcome and its three panels`, async ({ read }) => {
    const it = await read(lesson);
    for (const [scenario, code, revisions, change] of scenarios) {
      await test.step(scenario, async () => {
        await it.choose(scenario);
        await expect(it.status()).toBeEmpty();
        await it.press('Run');
        await expect(it.status()).toContainText(code || 'Finished without an error');
        await expect(it.status()).toContainText(code ? 'byte for byte what it was' : 'has changed');
        for (const [index, revision] of revisions.entries()) {
          const panel = it.panel(PANELS[index]);
          await expect(panel).toContainText(revision ? `rev ${revision}` : 'Never made');
          const changed = panel.locator('.task.changed');
          if (change && revision !== revisions[0]) await expect(changed).toContainText([change]);
          else await expect(changed).toHaveCount(0);
        }
      });
    }
  });
}

for (const lesson of readdirSync(LESSONS)) {
  const file = new URL(`${lesson}/lesson.json`, LESSONS);
  if (!existsSync(file)) continue;

  test(`${lesson}: each scenario ends and prints as its lesson states`, async ({ read }) => {
    const it = await read(lesson);
    const output = await it.tab('Output');
    for (const { id, stages, expect: stated } of JSON.parse(readFileSync(file, 'utf8')).scenarios) {
      await test.step(id, async () => {
        await it.choose(id);
        await it.press('Run');
        await expect(it.status()).not.toBeEmpty();
        // A process's name can stand before each line.
        for (const line of (stated.prints ?? []).flatMap((text) => text.trim().split('\n'))) {
          await expect(output).toContainText(line);
        }
        // The outcome leaves out a child process, and the course's children all return.
        const withChild = stated.ends?.length > stages.flat().length;
        for (const end of stated.ends ?? []) {
          if (withChild && end === 'returned') continue;
          const said = {
            returned: 'Finished',
            threw: 'error',
            killed: /Killed|power cut/,
            stuck: 'Stuck',
          }[end];
          await expect(it.status()).toContainText(said ?? end);
        }
      });
    }
  });
}
