// Keeps what a process changes in `Buffer` to that process. All of them get the host's one class,
// because the bytes that `fs` gives must be instances of it.

import { Buffer } from 'node:buffer';

type Members = Map<PropertyKey, PropertyDescriptor>;

const OWNERS: object[] = [Buffer, Buffer.prototype];
const ORIGINALS = OWNERS.map(membersOf);

function membersOf(owner: object): Members {
  return new Map(
    Reflect.ownKeys(owner).map((key) => [key, Object.getOwnPropertyDescriptor(owner, key)!]),
  );
}

/** Reading a member costs far less than asking for its descriptor, and this is done very often. */
function hasExactly(owner: object, members: Members): boolean {
  if (Reflect.ownKeys(owner).length !== members.size) return false;
  for (const [key, { value, get }] of members) {
    const isSame = get
      ? Object.getOwnPropertyDescriptor(owner, key)?.get === get
      : Reflect.get(owner, key) === value;
    if (!isSame) return false;
  }
  return true;
}

function install(all: Members[]): void {
  OWNERS.forEach((owner, index) => {
    const members = all[index];
    for (const key of Reflect.ownKeys(owner)) {
      if (!members.has(key)) Reflect.deleteProperty(owner, key);
    }
    for (const [key, member] of members) Reflect.defineProperty(owner, key, member);
  });
}

export class OwnBuffer {
  /** The one whose changes are in place. Only a switch of process costs a look at the members. */
  static #holder: OwnBuffer | undefined;
  #isUsed = false;
  #changed: Members[] | undefined;

  /** The class, for the process's code. */
  use(): typeof Buffer {
    this.#isUsed = true;
    return Buffer;
  }

  /** Puts this process's changes in the place of any other's. */
  take(): void {
    if (OwnBuffer.#holder === this) return;
    OwnBuffer.#holder?.release();
    OwnBuffer.#holder = this;
    if (this.#changed) install(this.#changed);
  }

  release(): void {
    if (OwnBuffer.#holder !== this) return;
    OwnBuffer.#holder = undefined;
    const isOriginal =
      !this.#isUsed || OWNERS.every((owner, index) => hasExactly(owner, ORIGINALS[index]));
    this.#changed = isOriginal ? undefined : OWNERS.map(membersOf);
    if (this.#changed) install(ORIGINALS);
  }
}
