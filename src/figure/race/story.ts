// A run's race, worked out once, with the names of its versions.

import { raceOf, type Race } from '../../replay/race.ts';
import type { Shared } from '../../replay/sharing.ts';
import { versionNames, type VersionName } from '../../replay/version-names.ts';
import { shortName } from '../move-words.ts';
import type { Run } from '../run.ts';
import type { RaceWords } from './words.ts';

export interface Story extends Race {
  names: Map<Shared, VersionName[]>;
}

const stories = new WeakMap<Run, Story>();

export function storyOf(run: Run): Story {
  const known = stories.get(run);
  if (known) return known;
  const { route, firstPage: page, code, scenario } = run;
  const paths = scenario.panels.flatMap((panel) => ('path' in panel ? panel.path : []));
  const race = raceOf({ route, page, lines: code.lines, paths });
  const story = { ...race, names: new Map(race.shared.map((each) => [each, versionNames(each)])) };
  stories.set(run, story);
  return story;
}

export function nameOf({ kind, name }: Shared): string {
  return kind === 'value' ? name : shortName(name);
}

/** For a sentence: "revision 5", or a file's own short text in quotes. */
export function versionWords(
  story: Story,
  shared: Shared,
  index: number,
  words: RaceWords,
): string {
  const name = story.names.get(shared)![index];
  if (name.kind === 'text') return shared.kind === 'value' ? name.text : `“${name.text}”`;
  return 'number' in name ? words.versions[name.kind](name.number) : words.versions[name.kind];
}

/** For a box. */
export function versionLabel(
  story: Story,
  shared: Shared,
  index: number,
  words: RaceWords,
): string {
  const name = story.names.get(shared)![index];
  if (name.kind === 'text') return name.text;
  if (name.kind === 'revision') return `rev ${name.number}`;
  return 'number' in name ? words.versions.ordinal(name.number) : words.blocks[name.kind];
}
