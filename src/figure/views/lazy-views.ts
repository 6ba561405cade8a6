// The views that are downloads of their own.

import type { Panel } from '../../lesson/schema.ts';
import type { Content } from '../../replay/panels.ts';
import { isBinaryText } from '../../replay/values.ts';
import { Part } from '../parts/part.svelte.ts';

/** Each takes `ViewProps`, and exports `heightOf`: the pixels that it needs for a whole run. */
export const DOWNLOADS = {
  bytes: () => import('./bytes/Bytes.svelte'),
  dependencies: () => import('./dependencies/Dependencies.svelte'),
  folder: () => import('./folder/Folder.svelte'),
  messages: () => import('./Messages.svelte'),
  objects: () => import('./objects/Objects.svelte'),
  own: () => import('./own/OwnView.svelte'),
};

export type LazyView = keyof typeof DOWNLOADS;

type View = Awaited<ReturnType<typeof DOWNLOADS.bytes>>['default'];

export const VIEW_PARTS = Object.fromEntries(
  Object.entries(DOWNLOADS).map(([name, download]) => [name, new Part<View>(download)]),
) as Record<LazyView, Part<View>>;

/** A buffer or a binary file cannot be read as text, so it is shown as bytes. */
export function lazyViewOf({ view }: Panel, content?: Content): LazyView | undefined {
  if (view.endsWith('.js')) return 'own';
  if (Object.hasOwn(DOWNLOADS, view)) return view as LazyView;
  if (!content || content.several || (view !== 'json' && view !== 'text')) return undefined;
  return content.buffer || isBinaryText(content.text ?? '') ? 'bytes' : undefined;
}

/** Starts the downloads that a run with inferred panels is likely to wait for. */
export function fetchInferred(): void {
  const { folder, objects } = VIEW_PARTS;
  void Promise.allSettled([import('../../replay/infer-panels.ts'), folder.load(), objects.load()]);
}
