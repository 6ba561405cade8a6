// Where the engines lie that were built with this player.

import bundles from 'virtual:bundles';

/** Every chunk of the player is in assets/. */
export const courseUrl = new URL(/* @vite-ignore */ '../', import.meta.url);

export const workerUrl = courseUrl + bundles.worker;
export const interpreterFiles = bundles.interpreter.map(({ name, path, size }) => ({
  name,
  size,
  url: courseUrl + path,
}));

export const builtinUrls = Array.from(
  { length: bundles.builtins.count },
  (_, file) => `${courseUrl}${bundles.builtins.prefix}${file}.json`,
);

export type SandboxKind = keyof typeof bundles.sandboxes;

export function sandboxUrls(kind: SandboxKind): { page: string; engine: string } {
  const { page, engine } = bundles.sandboxes[kind];
  return { page: courseUrl + page, engine: courseUrl + engine };
}
