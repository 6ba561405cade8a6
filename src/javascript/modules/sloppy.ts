// What code that was written for sloppy mode calls, now that it is strict.

import type { Sloppy } from '../program.ts';

type Members = Record<PropertyKey, unknown>;

class Member {
  readonly #owner: unknown;
  readonly #key: PropertyKey;

  constructor(owner: unknown, key: unknown) {
    this.#owner = owner;
    this.#key = key as PropertyKey;
  }

  get value(): unknown {
    return (this.#owner as Members)[this.#key];
  }

  set value(value: unknown) {
    // With no owner the engine's own error is the right one.
    if (this.#owner == null) (this.#owner as unknown as Members)[this.#key] = value;
    Reflect.set(Object(this.#owner), this.#key, value, this.#owner);
  }

  remove(): boolean {
    if (this.#owner == null) delete (this.#owner as unknown as Members)[this.#key];
    return Reflect.deleteProperty(Object(this.#owner), this.#key);
  }
}

export function createSloppy(globals: object, refuse: Sloppy['refuse']): Sloppy {
  return {
    self: (value) => Object(value ?? globals),
    member: (owner, key) => new Member(owner, key),
    alias(list, index, get, set) {
      if (index < list.length) Object.defineProperty(list, index, { get, set });
    },
    refuse,
  };
}
