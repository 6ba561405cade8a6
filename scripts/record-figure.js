// Records the README's moving picture from the built site: a claim, its commit, a failed replace.

import { once } from 'node:events';
import { createServer } from 'node:http';
import { chromium } from '@playwright/test';
import sharp from 'sharp';
import sirv from 'sirv';
import { launchOptions } from './find-browser.js';

const OUTPUT = 'docs/figure.gif';
const FRAME_MS = 70;
/** The figure comes out about as wide as GitHub's column. */
const VIEWPORT = { width: 1340, height: 660 };

/** Where to open, how many times to press Step, and how long to rest after the last press. */
const SCENES = [
  { place: { scenario: 'ready', at: 'structuredClone(board)' }, rest: 1200 },
  { steps: 1, rest: 1200 },
  { steps: 4, rest: 1500 },
  { steps: 1, rest: 2400 },
  { place: { scenario: 'replace_error', at: 'await saveBoard' }, rest: 1800 },
  { steps: 1, rest: 4000 },
];
const BETWEEN_STEPS_MS = 450;

/** Runs in the page. A panel's journey stands still from its start, and moves only when it is set. */
function holdAnimations(figure) {
  // It is drawn in a closed tree, where getAnimations() does not look.
  const held = [];
  const { animate } = Element.prototype;
  Element.prototype.animate = function (...how) {
    const animation = animate.apply(this, how);
    animation.pause();
    held.push(animation);
    return animation;
  };
  return {
    async after(action) {
      action();
      await figure.ready;
      await new Promise(requestAnimationFrame);
      for (const animation of figure.shadowRoot.getAnimations()) animation.finish();
      return Math.max(0, ...held.map(({ effect }) => effect.getComputedTiming().endTime));
    },
    show(place) {
      return this.after(() => figure.show(place));
    },
    step() {
      return this.after(() => figure.shadowRoot.querySelector('button.step').click());
    },
    seek: (time) => held.forEach((animation) => (animation.currentTime = time)),
    finish: () => held.splice(0).forEach((animation) => animation.finish()),
  };
}

/** The clock is set for each frame, so a slow machine records the same as a fast one. */
async function record(page) {
  const figure = page.locator('step-board[primary]');
  await figure.getByRole('button', { name: 'Step', exact: true }).waitFor();
  const player = await figure.evaluateHandle(holdAnimations);
  const clip = await figure.boundingBox();
  const frames = [];
  const keep = async (delay) => frames.push({ image: await page.screenshot({ clip }), delay });
  async function settle(delay) {
    await player.evaluate((it) => it.finish());
    await keep(delay);
  }

  for (const { place, steps = 0, rest } of SCENES) {
    if (place) {
      await player.evaluate((it, place) => it.show(place), place);
      await settle(rest);
    }
    for (let step = 1; step <= steps; step++) {
      const length = await player.evaluate((it) => it.step());
      for (let time = FRAME_MS; time < length; time += FRAME_MS) {
        await player.evaluate((it, time) => it.seek(time), time);
        await keep(FRAME_MS);
      }
      await settle(step === steps ? rest : BETWEEN_STEPS_MS);
    }
  }
  await figure.getByRole('status').getByText('save_failed').waitFor();
  return frames;
}

const server = createServer(sirv('dist/site')).listen(0, '127.0.0.1');
await once(server, 'listening');
const browser = await chromium.launch(launchOptions());
try {
  const page = await browser.newPage({ viewport: VIEWPORT });
  await page.goto(`http://127.0.0.1:${server.address().port}/en/claim/`);
  const frames = await record(page);
  const images = frames.map(({ image }) => image);
  const { size } = await sharp(images, { join: { animated: true } })
    .gif({ delay: frames.map(({ delay }) => delay), colours: 128, dither: 0 })
    .toFile(OUTPUT);
  console.log(`${OUTPUT}: ${frames.length} frames, ${Math.round(size / 1000)} kB`);
} finally {
  await browser.close();
  server.close();
}
