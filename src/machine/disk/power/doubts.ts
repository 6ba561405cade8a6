// A power cut as a set of independent doubts: one for each file with unsynced bytes, and one for
// each group of changes to names. A search settles a doubt only once something reads what it is about.

import { EVERYTHING, fileResource, type Resource } from '../../../trace/footprint.ts';
import type { Survivors } from '../../../trace/survivors.ts';
import { listResource, nameResource, statusResource } from '../account.ts';
import { Digest } from '../digest.ts';
import { shownPath } from '../entries.ts';
import { digestOfEdits } from '../key.ts';
import { childPath } from '../paths.ts';
import type { NameChange } from '../state.ts';
import { NO_INODE } from '../versions.ts';
import { fileSelection, folderSelection } from './choices.ts';
import { bytesOf, shortOption, type FileRemains, type FileRisk } from './file-remains.ts';
import { fineRemains, usualRemains, type Tried } from './file-tears.ts';
import { someNameRemains, nameRules, type NameRules } from './name-remains.ts';
import type { Risks } from './risks.ts';

/** More files than this that keep everything are named at once, as `*@new`. */
const MAX_NAMED = 3;

/** One thing that a cut can leave. */
export type Remnant =
  { risk: FileRisk; option: string; isTorn: boolean } | { risk?: undefined; kept: NameChange[] };

export interface Remnants {
  /** Distinct, and the plainest first. That nothing survives is not among them. */
  list: Iterable<Remnant>;
  /** A plan can leave no other. */
  isAll: boolean;
}

/** `coarse` tears a file in one way, and `fine` a short one at every byte. */
export type Detail = 'coarse' | 'usual' | 'fine';

export interface Doubt {
  /** For a file: a key for its unsynced changes, and about how many remnants `fine` adds. */
  weigh?(): { key: string; fineCuts: number };
  /** What it is about, as an outcome has them. */
  paths(): string[];
  remnants(detail: Detail): Remnants;
}

export interface Doubts {
  all: Doubt[];
  /** Those that decide what a read of this finds. */
  about(resource: Resource): Doubt[];
  /** The cut that leaves these, and nothing of the rest. */
  survivorsOf(remnants: Remnant[]): Survivors;
}

function* distinct<Item>(
  items: Iterable<Item>,
  keyOf: (item: Item) => string,
  known: Item[],
): Generator<Item> {
  const keys = new Set(known.map(keyOf));
  for (const item of items) if (keys.size < keys.add(keyOf(item)).size) yield item;
}

function fileDoubt({ state }: Risks, risk: FileRisk): Doubt {
  type Named = FileRemains & { option?: string };
  const short = (option: string): Named => ({ ...shortOption(risk, option), option });
  const keyOf = (remains: Named): string => new Digest().bytes(bytesOf(risk, remains)).key();

  function* listOf(tried: Tried[], isCoarse: boolean): Generator<Remnant> {
    function* all(): Generator<Named> {
      yield* ['new', 'empty', 'half'].map(short);
      for (const { list } of tried) yield* list();
    }
    for (const remains of distinct(all(), keyOf, [short('old')])) {
      const { option = fileSelection(risk, remains) } = remains;
      const isTorn = option !== 'new' && option !== 'empty';
      yield { risk, option, isTorn };
      if (isTorn && isCoarse) return;
    }
  }
  return {
    paths: () => [shownPath(state, risk.path.replace(/~\d+$/, ''))],
    weigh: () => ({
      key: digestOfEdits(risk.file.unsynced).key(),
      fineCuts: fineRemains(risk)?.cost ?? 0,
    }),
    remnants(detail) {
      const fine = detail === 'fine' ? fineRemains(risk) : undefined;
      const tried = [usualRemains(risk), ...(fine ? [fine] : [])];
      const isCoarse = detail === 'coarse';
      return {
        list: listOf(tried, isCoarse),
        isAll: !isCoarse && tried.some(({ isAll }) => isAll),
      };
    },
  };
}

function groupDoubt(risks: Risks, rules: NameRules, group: NameChange[]): Doubt {
  return {
    paths: () =>
      group
        .flatMap(({ edits }) => edits)
        .map(({ folder, name }) =>
          shownPath(risks.state, childPath(risks.paths.get(folder) ?? '?', name)),
        ),
    remnants() {
      const all = rules.combineAll(group);
      function* candidates(): ReturnType<typeof someNameRemains> {
        yield rules.keep(group);
        yield* all ?? someNameRemains(rules, group);
      }
      return {
        list: distinct(candidates(), rules.keyOf, [rules.keep([])]),
        isAll: all !== undefined,
      };
    },
  };
}

function resourcesOf(group: NameChange[]): Resource[] {
  return group
    .flatMap(({ edits }) => edits)
    .flatMap(({ folder, name, before, after }) => [
      nameResource(folder, name, true),
      nameResource(folder, name, false),
      listResource(folder),
      // These count their names and their subfolders.
      ...[folder, before, after].filter((ino) => ino !== NO_INODE).map(statusResource),
    ]);
}

function survivorsOf({ byInode }: Risks, remnants: Remnant[]): Survivors {
  const kept = new Set(remnants.flatMap((one) => (one.risk ? [] : one.kept)));
  const options = new Map(remnants.flatMap((one) => (one.risk ? [[one.risk, one.option]] : [])));
  const folders: [string, string][] = [];
  const files: [string, string][] = [];
  for (const [ino, risk] of remnants.length > 0 ? byInode : []) {
    if (risk.kind === 'file') files.push([risk.path, options.get(risk) ?? 'old']);
    else if (risk.changes.some((change) => kept.has(change))) {
      // A count would also bring changes in other folders, in an order that a search ignores.
      const isCount = risk.changes.every(
        (change) => kept.has(change) && change.edits.every(({ folder }) => folder === ino),
      );
      folders.push([risk.path, isCount ? `${risk.changes.length}` : folderSelection(risk, kept)]);
    }
  }
  const whole = files.filter(([, option]) => option === 'new').length;
  const usual = whole > MAX_NAMED && whole * 2 > files.length ? 'new' : 'old';
  const named = files.filter(([, option]) => option !== usual);
  return Object.fromEntries([...folders, ...(usual === 'new' ? [['*', usual]] : []), ...named]);
}

export function doubtsOf(risks: Risks): Doubts {
  const byResource = new Map<Resource, Doubt[]>();
  function add(doubt: Doubt, resources: Resource[]): void {
    for (const resource of new Set([EVERYTHING, ...resources])) {
      if (!byResource.get(resource)?.push(doubt)) byResource.set(resource, [doubt]);
    }
  }
  const rules = nameRules(risks);
  for (const group of rules.groups()) add(groupDoubt(risks, rules, group), resourcesOf(group));
  for (const [ino, risk] of risks.byInode) {
    if (risk.kind === 'file') add(fileDoubt(risks, risk), [fileResource(ino), statusResource(ino)]);
  }
  return {
    all: byResource.get(EVERYTHING) ?? [],
    about: (resource) => byResource.get(resource) ?? [],
    survivorsOf: (remnants) => survivorsOf(risks, remnants),
  };
}
