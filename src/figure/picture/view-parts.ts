// Each view's component as a download of its own. Text is the exception: any panel can show that.

import type { Chunk } from '../../views/chunk.ts';
import { viewOf } from '../../views/registry.ts';
import * as text from '../../views/text/View.svelte';
import type { ViewBinding } from '../../views/view.ts';
import { Part } from '../parts/part.svelte.ts';

const DOWNLOADS = import.meta.glob<Chunk>(['../../views/*/View.svelte', '!**/text/*']);

export class ViewPart extends Part<Chunk['default']> {
  /** Set once it has come. */
  chunk?: Chunk;

  constructor(download: () => Promise<Chunk>) {
    super(async () => (this.chunk = await download()));
  }
}

export const TEXT = new ViewPart(async () => text);
void TEXT.load();

const PARTS = new Map(
  Object.entries(DOWNLOADS).map(([path, download]) => [
    path.split('/').at(-2),
    new ViewPart(download),
  ]),
);

export function partOf({ folder }: { folder: string }): ViewPart {
  return PARTS.get(folder) ?? TEXT;
}

/** Starts the downloads that are known before the run. */
export function fetchViews(panels: Pick<ViewBinding, 'view' | 'drawsEmpty'>[]): void {
  void Promise.allSettled(panels.map((panel) => partOf(viewOf(panel)).load()));
}

/** The modules that those are, by their paths in src/. */
export function modulesOfViews(panels: ViewBinding[]): string[] {
  const folders = panels.map((panel) => viewOf(panel).folder);
  return folders.filter((name) => PARTS.has(name)).map((name) => `views/${name}/View.svelte`);
}
