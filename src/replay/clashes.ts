// Which writes to a shared file or value harmed the work of another lane.

import { leavesOf, revisionOf } from './data.ts';
import type { Content } from './panels.ts';
import type { Access, Clash, Shared } from './sharing.ts';

/** Was `mine` made from `base`, so that it lacks what `theirs` had changed? */
function undoes(base: Content, theirs: Content, mine: Content): boolean {
  const all = [base, theirs, mine];
  if (all.every(({ data }) => data instanceof Object)) {
    const revision = revisionOf(theirs.data);
    if (revision !== revisionOf(base.data) && revision === revisionOf(mine.data)) return true;
    const [was, changed, is] = all.map(({ data }) => leavesOf(data));
    return [...was.keys(), ...changed.keys()].some(
      (path) => changed.get(path) !== was.get(path) && is.get(path) === was.get(path),
    );
  }
  const [was, changed, is] = all.map(({ text = '' }) => text);
  const hasGrown = (text: string): boolean => text.length > was.length && text.startsWith(was);
  return was.endsWith('\n') && hasGrown(changed) && hasGrown(is) && !is.startsWith(changed);
}

/** `read` holds the versions that the lane has read since it last wrote, or else before that. */
function clashOf({ versions }: Shared, access: Access, read: number[]): Clash | undefined {
  let before = versions[access.version - 1].madeBy;
  if (before?.lane === access.lane && before.clash?.kind === 'mixed' && !access.replaces) {
    return before.clash;
  }
  // `writeFile` empties the file first. Only the write shows what it was made from.
  const hadEmptied = before?.kind === 'empty' && before.lane === access.lane;
  if (hadEmptied) before = versions[before!.version - 1].madeBy;
  if (before?.kind !== 'write' || before.lane < 0 || before.lane === access.lane) return undefined;

  const other = before.lane;
  const hasSeen = read.length > 0 && read.at(-1)! >= before.version;
  if (!access.replaces) {
    return access.isInPlace && !hasSeen && !hadEmptied ? { kind: 'mixed', other } : undefined;
  }
  if (read.length === 0 || read[0] >= before.version) return undefined;
  if (!hasSeen) return hadEmptied ? undefined : { kind: 'overwrote', other };
  const [base, theirs, mine] = [read[0], before.version, access.version].map(
    (version) => versions[version].content,
  );
  const isUndone = access.kind === 'write' && base && theirs && mine && undoes(base, theirs, mine);
  return isUndone ? { kind: 'undid', other } : undefined;
}

/** Fills in each access's `clash`. */
export function withClashes(shared: Shared): Shared {
  const lanes = new Map<number, { read: number[]; hasWritten: boolean }>();
  for (const access of shared.accesses) {
    if (access.lane < 0 || access.kind === 'fail') continue;
    const own = lanes.get(access.lane) ?? { read: [], hasWritten: false };
    lanes.set(access.lane, own);
    if (access.kind === 'read') {
      own.read = own.hasWritten
        ? [access.version]
        : [own.read[0] ?? access.version, access.version];
      own.hasWritten = false;
    } else {
      access.clash = clashOf(shared, access, own.read);
      own.hasWritten ||= access.kind === 'write';
    }
  }
  return shared;
}
