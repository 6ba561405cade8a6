// Runs in every measured page before the page's own scripts. It times what a reader does.

type StepBoard = import('../src/embed/loader/element.ts').StepBoard;

const AWAITING_VALUES = ':is(.panels, .race)[aria-busy=true]';

const figure = (): StepBoard => document.querySelector('step-board[primary], #post step-board')!;

function part<T extends HTMLElement>(selector: string): T {
  const element = figure().shadowRoot!.querySelector<T>(selector);
  if (!element) throw new Error(`The figure has no ${selector}.`);
  return element;
}

const press = (name: string): void => part(`button[aria-label="${name}"]`).click();

const next = (type: string): Promise<number> =>
  new Promise((resolve) =>
    addEventListener(type, () => resolve(performance.now()), { once: true }),
  );

const frameStart = (): Promise<unknown> => new Promise(requestAnimationFrame);

/** Called within a frame, this settles once the frame's style, layout and paint are done. */
function nextTask(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(null);
  return new Promise((resolve) => (port1.onmessage = resolve));
}

/** Settles when the panels have their values, which may have to come from the worker. */
function valuesShown(): Promise<void> {
  const root = figure().shadowRoot!;
  return new Promise((resolve) => {
    const observer = new MutationObserver(look);
    function look(): void {
      if (root.querySelector(AWAITING_VALUES)) return;
      observer.disconnect();
      resolve();
    }
    observer.observe(root, { subtree: true, attributeFilter: ['aria-busy'] });
    look();
  });
}

/** From an action at the start of a frame until its result, values included, has been painted. */
async function timeToPaint(action: () => unknown): Promise<number> {
  await frameStart();
  const start = performance.now();
  await action();
  await nextTask();
  if (figure().shadowRoot!.querySelector(AWAITING_VALUES)) {
    await valuesShown().then(frameStart).then(nextTask);
  }
  return performance.now() - start;
}

/** Waits for the run that the action starts, and checks that it can be stepped. */
async function timeRun(action: () => unknown): Promise<{ recorded: number; ready: number }> {
  await frameStart().then(nextTask);
  const arrival = next('stepchange');
  const start = performance.now();
  action();
  const recorded = (await arrival) - start;
  await figure().ready;
  return { recorded, ready: performance.now() - start };
}

/** The time since navigation at which `ready` had settled and Step had moved the figure. */
async function firstStep(): Promise<number> {
  // Asking for `ready` would start a figure that had not yet started by itself.
  await next('stepchange');
  await figure().ready;
  const before = JSON.stringify(figure().place);
  press('Step');
  await Promise.resolve();
  if (JSON.stringify(figure().place) === before) throw new Error('Step did not move the figure.');
  return performance.now();
}

const longTasks: number[] = [];
new PerformanceObserver((list) => {
  longTasks.push(...list.getEntries().map(({ duration }) => duration));
}).observe({ type: 'longtask' });

export const reader = {
  figure,
  part,
  press,
  longTasks,
  timeToPaint,
  timeRun,
  valuesShown,
  steppable: firstStep(),
  choose: (scenario: string) => timeRun(() => part(`input[value="${scenario}"]`).click()),
};

declare global {
  var reader: typeof import('./in-page.ts').reader;
}
globalThis.reader = reader;
