// How a lane stands with a shared file or value: is its read current, and does its write stand?

import { countWhile } from './history.ts';
import { sameContent } from './panels.ts';
import type { Cursor } from './route.ts';
import { hasHappened, versionAt, type Access, type Clash, type Shared } from './sharing.ts';

export type Standing =
  /** What it read is still there, or has changed since. */
  | { kind: 'fresh' | 'stale'; read: number }
  /** All of its write is there, or the disk took only some. */
  | { kind: 'saved' | 'torn' }
  /** A power cut took its write, or left the file in a state that nobody wrote. */
  | { kind: 'cut' | 'damaged' }
  /** The other lane replaced its write. */
  | { kind: 'lost'; other: number }
  | Clash;

/** The version as it was first made, before any power cut brought it back. */
function originalOf({ versions }: Shared, version: number): number {
  return versions[version].cutTo ?? version;
}

function standingOfWrite(shared: Shared, write: Access, now: number): Standing | undefined {
  const { versions } = shared;
  const { lane, version } = write;
  const held = originalOf(shared, now);
  if (held < version) return { kind: 'cut' };
  if (held === version + 1 && versions[held].cutTo === held) return { kind: 'damaged' };

  // A lane that empties the file has not yet shown whether it will keep what was there.
  const next = versions.slice(version + 1, Math.min(held, version + 2) + 1);
  const harm = next.find(({ madeBy }) => madeBy!.clash?.other === lane)?.madeBy;
  if (harm?.clash?.kind === 'mixed') {
    return harm.version === held ? { kind: 'mixed', other: harm.lane } : undefined;
  }
  if (harm) return { kind: 'lost', other: harm.lane };

  // `writeFile` destroys what was there when it opens the file, before it writes.
  const before = versions[version - 1].madeBy;
  const hadEmptied = before?.kind === 'empty' && before.lane === lane;
  const clash = write.clash ?? (hadEmptied ? before.clash : undefined);
  if (clash && (clash.kind !== 'mixed' || held === version)) return clash;
  if (held !== version) return undefined;
  return { kind: write.partial ? 'torn' : 'saved' };
}

function standingOfRead(shared: Shared, read: Access, now: number): Standing | undefined {
  if (read.version === now) return { kind: 'fresh', read: now };
  const [was, is] = [shared.versions[read.version], shared.versions[now]];
  const differs = was.isKnown && is.isKnown && !sameContent(was.content, is.content);
  const isOwnDoing = now === read.version + 1 && is.madeBy!.lane === read.lane;
  return differs && !isOwnDoing ? { kind: 'stale', read: read.version } : undefined;
}

export function standingOf(shared: Shared, lane: number, cursor: Cursor): Standing | undefined {
  const { accesses } = shared;
  const now = versionAt(shared, cursor);
  let index = countWhile(accesses.length, (at) => hasHappened(accesses[at], cursor)) - 1;
  for (; index >= 0; index--) {
    const access = accesses[index];
    if (access.lane !== lane || access.kind === 'fail') continue;
    if (access.kind === 'read') return standingOfRead(shared, access, now);
    if (access.kind === 'write') return standingOfWrite(shared, access, now);
    if (access.clash && originalOf(shared, now) >= access.version) return access.clash;
    if (access.kind === 'remove') return undefined;
  }
  return undefined;
}
