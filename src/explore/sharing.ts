// Which paths more than one process depends on. A call that touches none of them is independent of
// all that the others do, so there is no need to try them before it. The search learns this as it
// goes: it sets their choices aside, and takes them up if a path turns out to be shared after all.

import type { DiskCall, Reply, Status } from '../machine/disk/calls.ts';
import { fromWorkingFolder } from '../machine/disk/paths.ts';
import type { SpawnCall } from '../machine/protocol.ts';
import { LIMITS } from '../trace/limits.ts';
import { ANY } from './facts.ts';

/** What a call depends on or changes: a name, its file, a folder's list, or that a file stays put. */
type Resource = `${'name' | 'file' | 'list' | 'place'} ${string}`;

export interface Footprint {
  reads: Resource[];
  writes: Resource[];
}

/** Past this many bytes, processes could compete for room on the disk. */
export const ROOMY = LIMITS.disk / 8;

const CHANGES_NAMES = ['mkdir', 'rmdir', 'rename', 'unlink'];
const CHANGES_STATUS = ['chmod', 'chown', 'utimes'];
const LISTS = ['readdir', 'rmdir', 'rename', 'stat'];
/** These give a file a second name, or depend on the whole disk. */
const UNBOUNDED = ['symlink', 'link', 'statfs', 'spawn'];

function parentOf(path: string): string {
  return path.slice(0, Math.max(0, path.lastIndexOf('/'))) || '.';
}

/** Whether this reply to a `stat` shows a file with several names. */
export function hasOtherNames(reply: Reply): boolean {
  const status = 'result' in reply ? (reply.result as Status) : undefined;
  return status?.kind === 'file' && status.nlink > 1;
}

/** Nothing if the call could touch anything. */
export function footprintOf(call: DiskCall | SpawnCall, reply: Reply): Footprint | undefined {
  const given = 'to' in call && call.to ? [call.path, call.to] : [call.path];
  const size = 'position' in call ? call.position : call.op === 'truncate' ? call.length : 0;
  const isIndirect =
    given.some((path) => path.split('/').includes('..')) ||
    (call.op === 'stat' && hasOtherNames(reply));
  if (UNBOUNDED.includes(call.op) || isIndirect || (size ?? 0) > ROOMY) return undefined;

  const paths = given.map(fromWorkingFolder);
  const reads: Resource[] = paths.map((path): Resource => `file ${path}`);
  for (let path of paths) {
    if (LISTS.includes(call.op) || CHANGES_NAMES.includes(call.op)) reads.push(`list ${path}`);
    for (; path !== '.'; path = parentOf(path)) reads.push(`name ${path}`);
  }
  if ('handle' in call && (call.op === 'read' || call.op === 'stat')) {
    reads.push(`place ${paths[0]}`);
  }
  if ('error' in reply) return { reads, writes: [] };

  const changed = CHANGES_STATUS.includes(call.op) ? paths : reply.changed;
  const writes = changed.flatMap((path): Resource[] => {
    if (call.op === 'write' || call.op === 'truncate') return [`file ${path}`];
    // A folder's mode can bar the way to what is in it.
    if (CHANGES_STATUS.includes(call.op)) return [`file ${path}`, `name ${path}`];
    const named: Resource[] = [`file ${path}`, `name ${path}`, `list ${parentOf(path)}`];
    return call.op === 'rename' && path !== paths[1] ? [...named, `place ${path}`] : named;
  });
  return { reads, writes };
}

/** The path of an open file may since have come to mean another, or none. */
export function isKnownByPath(call: DiskCall | SpawnCall, reply: Reply): boolean {
  if (!('handle' in call) || ['open', 'fsync', 'close'].includes(call.op)) return true;
  return 'changed' in reply && reply.changed.length > 0;
}

/** Notes who uses what, and tells `onShared` when a resource turns out to be shared. */
export function trackSharing(
  onShared: (resource: Resource | typeof ANY) => void,
): (process: number, footprint: Footprint) => void {
  const uses = new Map<Resource, { readers: Set<number>; writers: Set<number> }>();
  return (process, footprint) => {
    for (const kind of ['reads', 'writes'] as const) {
      for (const resource of footprint[kind]) {
        if (!uses.has(resource)) uses.set(resource, { readers: new Set(), writers: new Set() });
        const { readers, writers } = uses.get(resource)!;
        const users = kind === 'reads' ? readers : writers;
        if (users.has(process)) continue;
        users.add(process);
        // Changes to different names of one list do not get in each other's way.
        const others = resource.startsWith('list') ? readers : [...readers, ...writers];
        const clashes = (writer: number): boolean => [...others].some((one) => one !== writer);
        // A file that one process moves while another has it open could be anywhere.
        if ([...writers].some(clashes)) onShared(resource.startsWith('place') ? ANY : resource);
      }
    }
  };
}
