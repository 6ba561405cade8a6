// Where the engines lie that were built with this player.

import bundles from 'virtual:bundles';

/** Every chunk of the player is in assets/. */
export const courseUrl = new URL(/* @vite-ignore */ '../', import.meta.url);

export const workerUrl = courseUrl + bundles.worker;
export const sandboxUrl = new URL(bundles.sandbox, courseUrl);
export const pythonSandboxUrl = new URL(bundles.pythonSandbox, courseUrl);
export const interpreterFiles = bundles.interpreter.map(({ name, path, size }) => ({
  name,
  size,
  url: new URL(path, courseUrl),
}));
