// A digest that tells disks apart, so that a search can merge the ones that will behave alike.
// Inode numbers always count, since footprints go by them.

import { Digest } from './digest.ts';
import { inodeAt, ROOT } from './state.ts';
import type { Folder, Log, NameChange, State } from './state.ts';
import { changesByName } from './sync.ts';
import { byKey, endOf, isTruncation, listOf, NO_INODE } from './versions.ts';
import type { ByteEdit, Names } from './versions.ts';

export interface KeyParts {
  /** What a power cut could leave. Default: false. */
  durability?: boolean;
  /** Times, and numbers that are used again, which only a `stat` with `inspect` sees. Default: true. */
  inspected?: boolean;
}

/** Numbers things in the order in which they are met, whatever order they were made in. */
export function numberOf<Thing>(numbers: Map<Thing, number>, thing: Thing): number {
  if (!numbers.has(thing)) numbers.set(thing, numbers.size);
  return numbers.get(thing)!;
}

/** Each link of the log keeps its digest, so only new edits are read. */
export function digestOfEdits(log: Log<ByteEdit> | undefined): Digest {
  const unread: Log<ByteEdit>[] = [];
  let known = log;
  for (; known && !known.digest; known = known.previous) unread.push(known);
  return unread.reduceRight((digest, link) => {
    const edit = link.item;
    const next = digest
      .copy()
      .text(edit.kind)
      .word(Number(isTruncation(edit)))
      .word(endOf(edit));
    if (edit.kind === 'write')
      next.word(edit.start).word(edit.from).digest(new Digest().bytes(edit.data));
    return (link.digest = next);
  }, known?.digest ?? new Digest());
}

export function keyOf(state: State, { durability = false, inspected = true }: KeyParts): string {
  const key = new Digest();
  const inodes = new Set([ROOT]);
  const changes = new Map<NameChange, number>();

  function addInode(ino: number): void {
    key.number(ino);
    if (ino !== NO_INODE) inodes.add(ino);
  }

  function addNames(names: Names): void {
    key.word(names.size);
    for (const [name, ino] of listOf(names)) {
      key.text(name);
      addInode(ino);
    }
  }

  // Only the order of the changes to each name matters to a power cut.
  function addChanges(folder: Folder): void {
    const byName = [...changesByName(folder)].sort(byKey);
    key.word(byName.length);
    if (byName.length > 0) addNames(folder.synced);
    for (const [name, list] of byName) {
      key.text(name).word(list.length);
      for (const change of list) {
        key.word(numberOf(changes, change)).word(change.edits.length).word(change.needs.length);
        for (const needed of change.needs) key.word(numberOf(changes, needed));
        for (const edit of change.edits) {
          key.text(edit.name);
          addInode(edit.folder);
          addInode(edit.after);
        }
      }
    }
  }

  key.word(state.openFiles.size);
  for (const [id, { flags, position, full, syncError = '', ino }] of [...state.openFiles].sort(
    byKey,
  )) {
    key.text(id).word(flags).number(position).word(Number(full)).text(syncError);
    addInode(ino);
  }
  // The set grows while it is walked.
  for (const ino of inodes) {
    const inode = inodeAt(state, ino);
    key.text(inode.kind);
    key.word(inode.mode).word(inode.uid).word(inode.gid);
    if (inspected)
      for (const value of [inode.number ?? 0, ...Object.values(inode.times)]) key.number(value);
    if (inode.kind === 'link') key.text(inode.target);
    else if (inode.kind === 'folder') {
      addNames(inode.names);
      if (durability) addChanges(inode);
    } else {
      key.digest(state.cache.digest(ino, inode.bytes));
      if (!durability) continue;
      key.digest(state.cache.digest(ino, inode.synced)).digest(digestOfEdits(inode.unsynced));
    }
  }
  for (const ino of Float64Array.from(state.attached).sort()) key.number(ino);
  if (inspected) key.text([...state.made].sort(byKey).join()).text(state.freed.join());
  return key.key();
}
