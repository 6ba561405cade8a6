// A run's race, worked out once, with the names of its versions.

import { raceOf, type Race } from '../../replay/race.ts';
import type { Shared } from '../../replay/sharing.ts';
import { versionNames, type VersionName } from '../../replay/version-names.ts';
import { shortName } from '../words/move-words.ts';
import type { Run } from '../state/run.ts';
import type { RaceWords } from './words.ts';

export interface Story extends Race {
  names: Map<Shared, VersionName[]>;
}

const stories = new WeakMap<Run, Story>();

export function storyOf(run: Run): Story {
  const known = stories.get(run);
  if (known) return known;
  const { route, firstPage: page, code } = run;
  const race = raceOf({ route, page, lines: code.lines, paths: route.paths ?? [] });
  const story = { ...race, names: new Map(race.shared.map((each) => [each, versionNames(each)])) };
  stories.set(run, story);
  return story;
}

export function nameOf({ kind, name }: Shared): string {
  return kind === 'value' ? name : shortName(name);
}

/** A version's name for a sentence, as in "revision 5", and its shorter label for a box. */
export function describeVersion(
  story: Story,
  shared: Shared,
  index: number,
  words: RaceWords,
): { phrase: string; label: string } {
  const name = story.names.get(shared)![index];
  if (name.kind === 'text') {
    const isQuoted = shared.kind !== 'value' && !name.text.includes('"');
    return { phrase: isQuoted ? `“${name.text}”` : name.text, label: name.text };
  }
  if (!('number' in name))
    return { phrase: words.versions[name.kind], label: words.blocks[name.kind] };
  const phrase = words.versions[name.kind](name.number);
  return { phrase, label: name.kind === 'revision' ? `rev ${name.number}` : phrase };
}
