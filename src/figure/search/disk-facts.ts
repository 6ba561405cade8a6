// What the cards of a search say of each outcome's disk.

import { covers } from '../../replay/covers.ts';
import { bytesOfBase64, parseData } from '../../replay/data.ts';
import { excerptsOf } from '../../replay/differences.ts';
import { contentOfFiles } from '../../replay/panels.ts';
import { isBinaryText } from '../../replay/values.ts';
import type { FoundOutcome } from '../../trace/outcome.ts';
import type { Language } from '../../trace/words.ts';
import { shortName } from '../words/move-words.ts';
import { nameAmong } from '../words/outcome-words.ts';
import type { Run } from '../state/run.ts';
import { viewOf } from '../../views/registry.ts';
import { WORDS } from '../words/words.ts';
import { describeBytes } from './file-words.ts';
import { SEARCH_WORDS } from './words.ts';

const MOST_FILES = 4;
const LONGEST_QUOTED = 80;

const encoder = new TextEncoder();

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

/** Everything on an outcome's disk as text, by path. A file that is not UTF-8 is in Base64. */
function diskOf({ files, bytes, folders, links }: FoundOutcome): Map<string, string> {
  return new Map([
    ...Object.entries(files),
    ...Object.entries(bytes),
    ...Object.entries(links).map(([path, target]) => [path, `→ ${target}`] as const),
    ...folders.map((path) => [`${path}/`, ''] as const),
  ]);
}

export function differ(values: unknown[]): boolean {
  return new Set(values).size > 1;
}

/** By outcome: what is at that path, in a few words. Nothing where it is absent. */
function describePath(
  { scenario, firstPage }: Run,
  outcomes: FoundOutcome[],
  path: string,
  texts: (string | undefined)[],
  language: Language,
): (string | undefined)[] {
  const panel = scenario.panels.find((each) => 'path' in each && each.path === path);
  const start = firstPage.disk.values[0] ?? [];
  const was = start.find((entry) => entry.path === path);
  const isBytes = ({ bytes }: FoundOutcome): boolean => Object.hasOwn(bytes, path);
  const excerpts = excerptsOf(
    texts.filter((text) => text !== undefined),
    (text) => {
      const now = contentOfFiles(path, [{ path, text }])!;
      return panel && viewOf(panel).describe?.(now, contentOfFiles(path, start), language);
    },
  );
  // A piece of a binary file can happen to be valid text.
  const isBinary = was?.bytes || outcomes.some(isBytes);
  const wasData = was && was.size > LONGEST_QUOTED && parseData(was.text) instanceof Object;
  return texts.map((text, index) => {
    if (text === undefined) return undefined;
    if (path.endsWith('/')) return SEARCH_WORDS[language].emptyFolder;
    if (text === '') return WORDS[language].emptyFile;
    // No excerpt of a document that has been torn says much.
    const isWrecked = wasData && parseData(text) === undefined;
    const isReadable = !isBinary && !isWrecked && !isBinaryText(text) && !text.includes('\0');
    if (isReadable) return excerpts.get(text);
    const now = isBytes(outcomes[index]) ? bytesOfBase64(text) : encoder.encode(text);
    return describeBytes(now, was && (was.bytes ?? encoder.encode(was.text)), language);
  });
}

/** By outcome: the paths that a panel shows, and then the others that differ. */
export function diskFacts(run: Run, outcomes: FoundOutcome[], language: Language): Fact[][] {
  const panels = run.scenario.panels.flatMap((panel) => ('path' in panel ? panel.path : []));
  const start = new Set(run.firstPage.disk.values[0]?.map(({ path }) => path));
  const disks = outcomes.map(diskOf);
  const facts = outcomes.map((): Fact[] => []);
  const paths = [...new Set(disks.flatMap((disk) => [...disk.keys()]))];
  for (const path of paths) {
    const texts = disks.map((disk) => disk.get(path));
    const differs = differ(texts);
    const hasPanel = panels.includes(path);
    const isCovered = outcomes.length === 1 && panels.some((panel) => covers(panel, path));
    if (!differs && !hasPanel && !isCovered) continue;
    const name = path.endsWith('/')
      ? `${shortName(path.slice(0, -1))}/`
      : nameAmong(paths, path, shortName);
    describePath(run, outcomes, path, texts, language).forEach((text, index) => {
      if (text === undefined && !hasPanel && !start.has(path)) return;
      const { torn, varies } = outcomes[index];
      const isExample = varies?.includes(path);
      if (isExample && !hasPanel) return;
      const one = text ?? WORDS[language].noFile;
      const words = SEARCH_WORDS[language];
      const said = torn?.includes(path) ? words.torn : isExample ? words.example(one) : one;
      const fact = { name, text: said, differs: differs && !isExample };
      if (hasPanel) facts[index].unshift(fact);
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
