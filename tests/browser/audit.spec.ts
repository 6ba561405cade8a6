// The audit of the views that a reader opens. Each page's first view is audited in site.spec.ts.

import { audit } from './audit.ts';
import { expect } from './fixtures.ts';
import { Reading, test } from './reading.ts';

const FIGURE = 'step-board[primary]';

for (const language of ['en', 'zh']) {
  test(`${language}: the tabs, the fault menu and the share menu`, async ({ page, read }) => {
    const it = await read('claim', 'replace_error', language);
    await it.run();
    for (const tab of await it.figure.getByRole('tab').all()) {
      await tab.click();
      await expect(it.figure.getByRole('tabpanel').getByRole('group').first()).toBeVisible();
      await audit(page, await tab.innerText(), FIGURE);
    }
    await it.part('.mark.fault button').click();
    await expect(it.figure.getByRole('dialog')).toBeVisible();
    await audit(page, 'the fault menu', FIGURE);
    await it.part('.tools [aria-haspopup]').click();
    await expect(it.figure.getByRole('dialog').getByRole('textbox').first()).toHaveValue(/#/);
    await audit(page, 'the share menu', FIGURE);
  });

  test(`${language}: lanes, search results and a power cut`, async ({ page, read }) => {
    const race = await read('race', 'double_claim', language);
    await race.figure.getByRole('tab').last().click();
    await race.part('.search .row button').click();
    await race.part('.broken button').first().click();
    await expect(race.status()).not.toBeEmpty();
    await audit(page, 'search results', FIGURE);
    const save = await read('save', 'no_sync', language);
    await save.run();
    await expect(save.part('.survivors')).toBeVisible();
    await audit(page, 'a power cut', FIGURE);
  });

  test(`${language}: a conversation, and own files`, async ({ page, read }) => {
    const tools = await read('tools', undefined, language);
    await tools.run();
    await expect(tools.part('.conversation')).toBeVisible();
    await audit(page, 'a conversation', FIGURE);
    const load = await read('load', undefined, language);
    const file = { name: 'tasks.json', mimeType: 'application/json', buffer: Buffer.from('{') };
    await load.part('input[type=file]').setInputFiles(file);
    await load.part('.own select').selectOption({ index: 1 });
    await audit(page, 'own files', FIGURE);
  });

  test(`${language}: the editor and a challenge`, async ({ page, read }) => {
    const it = await read('playground', undefined, language);
    await it.write('const a = { b: [1] };\nconsole.error(a);\na.c.d;\n');
    await it.editor().press('ControlOrMeta+Enter');
    await expect(it.part('.cm-line.error')).toBeVisible();
    await audit(page, 'the editor', FIGURE);
    await it.write('const b = ;');
    await it.editor().press('ControlOrMeta+Enter');
    await expect(it.figure.getByRole('alert')).toBeVisible();
    await audit(page, 'a syntax error', FIGURE);

    await read('claim', undefined, language);
    const challenge = new Reading(page.locator('step-board[scenario=challenge]'));
    await challenge.ready();
    await challenge.part('.challenge .primary').click();
    await expect(challenge.part('.verdict.failed')).toBeVisible();
    await challenge.part('.help .quiet').last().click();
    await audit(page, 'a challenge, in its page');
  });

  test(`${language}: the iframe page, also with no such lesson`, async ({ page, site }) => {
    for (const lesson of ['claim', 'none']) {
      await page.goto(`${site}embed/?lesson=${lesson}&lang=${language}`);
      await expect(page.locator(lesson === 'none' ? '[role=alert]' : '.panels')).toBeVisible();
      await audit(page, lesson);
    }
  });
}
