// The views that are downloads of their own.

import type { Component } from 'svelte';
import type { Panel } from '../../lesson/schema.ts';
import type { Content } from '../../replay/panels.ts';
import { isBinaryText } from '../../replay/values.ts';
import { Part } from '../part.svelte.ts';
import type { RecordedRun } from './heights.ts';
import type { ViewProps } from './props.ts';

interface ViewModule {
  default: Component<ViewProps>;
  /** The room that it needs for a whole run, in pixels. */
  heightOf(run: RecordedRun, panel: Panel): number;
}

export const DOWNLOADS = {
  bytes: () => import('./bytes/Bytes.svelte'),
  dependencies: () => import('./dependencies/Dependencies.svelte'),
  folder: () => import('./folder/Folder.svelte'),
  messages: () => import('./Messages.svelte'),
  objects: () => import('./objects/Objects.svelte'),
  own: () => import('./own/OwnView.svelte'),
} satisfies Record<string, () => Promise<ViewModule>>;

export type LazyView = keyof typeof DOWNLOADS;

export const VIEW_PARTS = Object.fromEntries(
  Object.entries(DOWNLOADS).map(([name, download]) => [
    name,
    new Part<Component<ViewProps>>(download),
  ]),
) as Record<LazyView, Part<Component<ViewProps>>>;

/** A buffer or a binary file cannot be read as text, so it is shown as bytes. */
export function lazyViewOf({ view }: Panel, content?: Content): LazyView | undefined {
  if (view.endsWith('.js')) return 'own';
  if (Object.hasOwn(DOWNLOADS, view)) return view as LazyView;
  if (!content || content.several || (view !== 'json' && view !== 'text')) return undefined;
  return content.buffer || isBinaryText(content.text ?? '') ? 'bytes' : undefined;
}
