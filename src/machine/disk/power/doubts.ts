// A power cut as a set of independent doubts: one for each file with unsynced bytes, and one for
// each group of changes to names. A search settles a doubt only once something reads what it is about.

import { EVERYTHING, fileResource, type Resource } from '../../../trace/footprint.ts';
import type { Survivors } from '../../../trace/survivors.ts';
import { listResource, nameResource, statusResource } from '../account.ts';
import { shownPath } from '../entries.ts';
import { childPath } from '../paths.ts';
import type { NameChange } from '../state.ts';
import { NO_INODE } from '../versions.ts';
import { folderSelection } from './choices.ts';
import { distinct, type Doubt, type Remnant } from './doubt.ts';
import { fileDoubt } from './file-doubt.ts';
import { someNameRemains, nameRules, type NameRules } from './name-remains.ts';
import type { Risks } from './risks.ts';

/** More files than this that keep everything are named at once, as `*@new`. */
const MAX_NAMED = 3;

export interface Doubts {
  all: Doubt[];
  /** Those that decide what a read of this finds. */
  about(resource: Resource): Doubt[];
  /** The cut that leaves these, and nothing of the rest. */
  survivorsOf(remnants: Remnant[]): Survivors;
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
