// What the call under way has done, beside its reply: what it read and wrote, and whose times move.

import type { Access, Footprint, Resource } from '../../trace/footprint.ts';

/** Which times of an inode become the time of the call: all, those of its contents, or `ctime`. */
export type Dating = 'born' | 'modified' | 'changed';

export class Account {
  readonly footprint: Footprint = {};
  /** The time of a call depends on all that it uses, so the times are set once it is done. */
  readonly dated: [ino: number, Dating][] = [];
  closed?: { ino: number; handle?: number };

  note(access: Access, resource: Resource): void {
    const list = (this.footprint[access] ??= []);
    if (!list.includes(resource)) list.push(resource);
  }

  date(ino: number, dating: Dating): void {
    this.dated.push([ino, dating]);
    if (dating !== 'born') this.note('adds', statusResource(ino));
  }
}

export function statusResource(ino: number): Resource {
  return `status ${ino}`;
}

export function handleResource(process: number, handle: number): Resource {
  return `handle ${process}/${handle}`;
}

export function listResource(folder: number): Resource {
  return `list ${folder}`;
}

/** That the name means what it does, or else that it is free. */
export function nameResource(folder: number, name: string, isTaken: boolean): Resource {
  return `${isTaken ? 'entry' : 'gap'} ${folder}/${name}`;
}
