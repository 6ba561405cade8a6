// Which paths more than one process depends on. A call that touches none of them is independent of
// all that the others do, so there is no need to try them before it. The search learns this as it
// goes: it sets their choices aside, and takes them up if a path turns out to be shared after all.

import type { DiskCall, Reply, Status } from '../machine/disk/calls.ts';
import { fromWorkingFolder } from '../machine/disk/paths.ts';
import type { SpawnCall } from '../machine/protocol.ts';
import { LIMITS } from '../trace/limits.ts';
import { ANY } from './facts.ts';

/**
 * What a call depends on or changes: a name, its file, a folder's list, that a folder stays there
 * to pass through, or that an open file stays in its place.
 */
type Kind = 'name' | 'file' | 'list' | 'way' | 'place';
type Resource = `${Kind} ${string}`;

export interface Footprint {
  reads: Resource[];
  writes: Resource[];
  /**
   * The names of folders that it found. The call that made one has to know of that. But this call
   * need not wait for another such, which could only follow a change of the `way`.
   */
  found: Resource[];
}

/** Past this many bytes, processes could compete for room on the disk. */
export const ROOMY = LIMITS.disk / 8;

const CHANGES_STATUS = ['chmod', 'chown', 'utimes'];
const LISTS = ['readdir', 'rmdir', 'rename', 'stat'];
/** These give a file a second name, or depend on the whole disk. */
const UNBOUNDED = ['symlink', 'link', 'statfs', 'spawn'];

function parentOf(path: string): string {
  return path.slice(0, Math.max(0, path.lastIndexOf('/'))) || '.';
}

/** The path and the folders above it, but for the working folder. */
function pathsUpFrom(path: string): string[] {
  return path === '.' ? [] : [path, ...pathsUpFrom(parentOf(path))];
}

function all(kind: Kind, paths: string[]): Resource[] {
  return paths.map((path): Resource => `${kind} ${path}`);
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
    reply.mayBeLinked ||
    given.some((path) => path.split('/').includes('..')) ||
    (call.op === 'stat' && hasOtherNames(reply));
  if (UNBOUNDED.includes(call.op) || isIndirect || (size ?? 0) > ROOMY) return undefined;

  const paths = given.map(fromWorkingFolder);
  const hasFailed = 'error' in reply;
  // A mkdir that finds its folder there has only passed through.
  const isPassing = call.op === 'mkdir' && !hasFailed && reply.changed.length === 0;
  const targets = isPassing ? [] : paths;
  const folders = (isPassing ? paths : paths.map(parentOf)).flatMap(pathsUpFrom);
  const reads = [
    ...all('file', targets),
    ...all('name', targets),
    ...all('list', LISTS.includes(call.op) ? targets : []),
    ...all(hasFailed ? 'name' : 'way', folders),
  ];
  if ('handle' in call && ['read', 'stat', ...CHANGES_STATUS].includes(call.op)) {
    reads.push(`place ${paths[0]}`);
  }
  // The process may hold the file open, and will go on calling it by its old path.
  if (call.op === 'rename') reads.push(`place ${paths[1]}`);
  if (hasFailed) return { reads, writes: [], found: [] };

  const changed = CHANGES_STATUS.includes(call.op) ? paths : reply.changed;
  const writes = changed.flatMap((path): Resource[] => {
    if (['write', 'truncate', ...CHANGES_STATUS].includes(call.op)) return [`file ${path}`];
    const own: Resource[] = [`file ${path}`, `name ${path}`, `list ${parentOf(path)}`];
    if (call.op !== 'mkdir') own.push(`way ${path}`);
    return call.op === 'rename' && path !== paths[1] ? [...own, `place ${path}`] : own;
  });
  return { reads, writes, found: all('name', folders) };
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
    for (const kind of ['reads', 'found', 'writes'] as const) {
      for (const resource of footprint[kind]) {
        if (!uses.has(resource)) uses.set(resource, { readers: new Set(), writers: new Set() });
        const { readers, writers } = uses.get(resource)!;
        const users = kind === 'writes' ? writers : readers;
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
