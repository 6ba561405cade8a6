// What the cards of a search say of each outcome's disk.

import { covers } from '../../replay/covers.ts';
import { excerptsOf } from '../../replay/differences.ts';
import { contentOfFiles } from '../../replay/panels.ts';
import type { FoundOutcome } from '../../trace/outcome.ts';
import type { Language } from '../../trace/words.ts';
import { shortName } from '../words/move-words.ts';
import { nameAmong } from '../words/outcome-words.ts';
import type { Run } from '../state/run.ts';
import { viewOf } from '../../views/registry.ts';
import { WORDS } from '../words/words.ts';
import { describeTorn } from './torn.ts';
import { SEARCH_WORDS } from './words.ts';

const MOST_FILES = 4;

export interface Fact {
  name: string;
  /** Set for a process. */
  process?: number;
  text: string;
  /** How it ended, unless it simply finished. */
  end?: string;
  /** Some other outcome has it otherwise. */
  differs: boolean;
}

function hexOf(bytes: Iterable<number>): string {
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join(' ');
}

/** Everything on an outcome's disk as text, by path. */
function diskOf(
  { files, bytes, folders, links }: FoundOutcome,
  binary: Set<string>,
): Map<string, string> {
  const textOf = (path: string, text: string): string => {
    if (Object.hasOwn(bytes, path))
      return hexOf(Array.from(atob(bytes[path]), (byte) => byte.charCodeAt(0)));
    return binary.has(path) ? hexOf(new TextEncoder().encode(text)) : text;
  };
  return new Map([
    ...Object.entries({ ...files, ...bytes }).map(
      ([path, text]) => [path, textOf(path, text)] as const,
    ),
    ...Object.entries(links).map(([path, target]) => [path, `→ ${target}`] as const),
    ...folders.map((path) => [`${path}/`, ''] as const),
  ]);
}

export function differ(values: unknown[]): boolean {
  return new Set(values).size > 1;
}

/** By outcome: the paths that differ, and then those that a panel shows. */
export function diskFacts(run: Run, outcomes: FoundOutcome[], language: Language): Fact[][] {
  const words = WORDS[language];
  const panels = run.scenario.panels.filter((panel) => 'path' in panel);
  // A piece of a binary file can happen to be valid text, and is still shown as bytes.
  const binary = new Set([
    ...panels.flatMap(({ view, path }) => (view === 'bytes' ? path : [])),
    ...outcomes.flatMap(({ bytes }) => Object.keys(bytes)),
  ]);
  const disks = outcomes.map((outcome) => diskOf(outcome, binary));
  const canTear = outcomes.some(({ plan }) => /=(power|short)/.test(plan));
  const facts = outcomes.map((): Fact[] => []);
  const paths = [...new Set(disks.flatMap((disk) => [...disk.keys()]))];
  for (const path of paths) {
    const texts = disks.map((disk) => disk.get(path));
    const differs = differ(texts);
    const panel = panels.find((each) => each.path === path);
    const isShown =
      panel || (outcomes.length === 1 && panels.some((each) => covers(each.path, path)));
    if (!differs && !isShown) continue;
    const before = contentOfFiles(path, run.firstPage.disk.values[0] ?? []);
    const present = texts.filter((text) => text !== undefined);
    const torn = canTear && !binary.has(path) ? describeTorn(present, language) : undefined;
    const excerpts = excerptsOf(present, (text) => {
      if (text === '')
        return path.endsWith('/') ? SEARCH_WORDS[language].emptyFolder : words.emptyFile;
      const now = contentOfFiles(path, [{ path, text }]);
      return (panel && now && viewOf(panel).describe?.(now, before, language)) ?? torn?.get(text);
    });
    const name = path.endsWith('/')
      ? `${shortName(path.slice(0, -1))}/`
      : nameAmong(paths, path, shortName);
    texts.forEach((text, index) => {
      if (text === undefined && !panel && !before) return;
      const fact = { name, text: text === undefined ? words.noFile : excerpts.get(text)!, differs };
      if (panel) facts[index].unshift(fact);
      else facts[index].push(fact);
    });
  }
  return facts.map((all) => {
    if (all.length <= MOST_FILES) return all;
    const text = SEARCH_WORDS[language].moreFiles(all.length - MOST_FILES);
    const first = all
      .toSorted((a, b) => Number(b.differs) - Number(a.differs))
      .slice(0, MOST_FILES);
    return [...first, { name: '…', text, differs: false }];
  });
}
