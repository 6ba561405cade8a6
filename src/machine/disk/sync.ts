// Making bytes and names durable, and what is left when that fails.

import { LIMITS } from '../../trace/limits.ts';
import { sweep } from './inodes.ts';
import { merged, touchedBy, without } from './ranges.ts';
import { folderAt, itemsOf, logWithout, update } from './state.ts';
import type { File, Folder, Inode, NameChange, Slot, State } from './state.ts';
import { editBytes, editName, endOf, sizeAfter } from './versions.ts';
import type { ByteEdit, Bytes } from './versions.ts';

/** Like a kernel that is short of memory, a file or folder that holds on to more syncs itself. */
export const MAX_UNSYNCED = 4 * LIMITS.disk;

/** Makes a whole copy now and then, so that a long run of edits costs no more than their size. */
export function edited(state: State, file: File, bytes: Bytes, edit: ByteEdit): Bytes {
  const next = editBytes(bytes, edit);
  if (next.backlog > 65_536 + 2 * next.size) state.cache.whole(file.ino, next);
  return next;
}

function syncEdits(state: State, file: File, edits: ByteEdit[]): void {
  const unsynced = logWithout(file.unsynced, new Set(edits));
  const emptied = edits.some((edit) => sizeAfter(1, edit) === 0);
  const stillDropped = file.dropped && !emptied ? file.dropped : undefined;
  const dropped = stillDropped && without(stillDropped, touchedBy(edits, Infinity));
  const synced =
    unsynced || dropped
      ? edits.reduce((bytes, edit) => edited(state, file, bytes, edit), file.synced)
      : file.bytes;
  update(state, file, { synced, unsynced, dropped });
}

/** Syncs the last write, the file's length, and the earlier edits that the write lies on top of. */
export function syncLastWrite(state: State, file: File): void {
  const edits = itemsOf(file.unsynced);
  const last = edits.pop();
  if (last?.kind !== 'write') return;
  const beneath = edits.findLastIndex(
    (edit) => edit.kind === 'resize' || (edit.start < endOf(last) && endOf(edit) > last.start),
  );
  syncEdits(state, file, [...edits.slice(0, beneath + 1), last]);
}

/** As in Linux, the cache keeps the bytes but counts them as written, so no later sync saves them. */
export function dropUnsynced(state: State, file: File): void {
  if (!file.unsynced) return;
  const ranges = [...(file.dropped ?? []), ...touchedBy(itemsOf(file.unsynced), Infinity)];
  update(state, file, { unsynced: undefined, dropped: merged(ranges, file.bytes.size) });
}

/** The unsynced changes to each of a folder's names, oldest first. */
export function changesByName(folder: Folder): Map<string, NameChange[]> {
  const byName = new Map<string, NameChange[]>();
  for (const change of itemsOf(folder.unsynced)) {
    for (const { folder: ino, name } of change.edits) {
      if (ino !== folder.ino) continue;
      if (!byName.has(name)) byName.set(name, []);
      byName.get(name)!.push(change);
    }
  }
  return byName;
}

/** Adds the unsynced changes that these need, and all earlier ones to the same names. In order. */
export function withEarlier(state: State, changes: NameChange[]): NameChange[] {
  const waiting = new Map<number, Map<string, NameChange[]>>();
  const result = new Set<NameChange>();
  const asked = [...changes];

  function takeUpTo(order: number, { folder, name }: Slot): void {
    if (!state.inodes.has(folder)) return;
    if (!waiting.has(folder)) {
      const byName = changesByName(folderAt(state, folder));
      for (const list of byName.values()) list.reverse();
      waiting.set(folder, byName);
    }
    const newestFirst = waiting.get(folder)!.get(name) ?? [];
    while (newestFirst.length > 0 && newestFirst.at(-1)!.order <= order) {
      const change = newestFirst.pop()!;
      if (!result.has(change)) asked.push(change, ...change.needs);
      result.add(change);
    }
  }

  for (const { order, edits } of asked) for (const edit of edits) takeUpTo(order, edit);
  return [...result].sort((a, b) => a.order - b.order);
}

/** A rename between two folders stays whole, so syncing one syncs that much of the other. */
function syncFolder(state: State, folder: Folder): void {
  const changes = withEarlier(state, itemsOf(folder.unsynced));
  const edits = changes.flatMap((change) => change.edits);
  for (const { folder: ino, name, before, after } of edits) {
    const each = folderAt(state, ino);
    update(state, each, { synced: editName(each.synced, name, before, after) });
  }
  const done = new Set(changes);
  for (const ino of new Set(edits.map((edit) => edit.folder))) {
    const each = folderAt(state, ino);
    const unsynced = logWithout(each.unsynced, done);
    update(state, each, { unsynced, synced: unsynced ? each.synced : each.names });
  }
  sweep(state);
}

/** Syncs a file's bytes or a folder's names, but not the name of either. */
export function sync(state: State, inode: Inode): void {
  if (inode.kind === 'file' && inode.unsynced) syncEdits(state, inode, itemsOf(inode.unsynced));
  if (inode.kind === 'folder' && inode.unsynced) syncFolder(state, inode);
}
