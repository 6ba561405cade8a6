// The parts of the player that a scenario's first step waits for. A browser that is told of them
// fetches them beside the player. Otherwise it would find each only in the one that imports it.

import { partsOfRun, rowsOf, type PartName } from '../figure/parts/parts.ts';
import { modulesOfViews } from '../figure/picture/view-parts.ts';
import type { Run } from '../figure/state/run.ts';
import type { Lesson } from '../lesson/built.ts';
import type { BuiltPlayer } from './player-files.ts';

const MODULES: Partial<Record<PartName, string>> = {
  race: 'figure/race/Race.svelte',
  own: 'figure/own/Own.svelte',
  survivors: 'figure/faults/Survivors.svelte',
};

const EDITING = ['figure/edit/editor.svelte.ts', 'figure/edit/EditBar.svelte'];

/** Paths from the root of the site. */
export function openingParts(player: BuiltPlayer, lesson: Lesson, run: Run): string[] {
  const { scenario } = run;
  const modules = [
    ...[...rowsOf({ lesson, scenario }), ...partsOfRun(run)].flatMap((part) => MODULES[part] ?? []),
    ...modulesOfViews(scenario.panels),
    ...(scenario.inferPanels ? ['lesson/panels/infer-panels.ts'] : []),
    ...(lesson.editable ? EDITING : []),
  ];
  const files = modules.flatMap((module) => {
    if (!player.parts[module]) throw new Error(`The player was built without ${module}.`);
    return player.parts[module];
  });
  return [...new Set(files)];
}
