// What Node has and the machine lacks. It can be looked at, as a test for a feature does, and is
// refused by name once it is called.

import type { System } from './system.ts';

/** `await`, `JSON.stringify`, `console.log` and compiled imports look for these on any object. */
const PROBED = ['then', 'toJSON', 'href', '__esModule', 'default'];

/** Stands in for a function, a class or an object of functions. */
export function lacking(system: System, name: string): unknown {
  // Not an arrow function, so that `new` and `extends` accept it.
  const refuse = function (): never {
    system.refuse(name);
  };
  return new Proxy(refuse, {
    get: (_, key, receiver) =>
      typeof key === 'symbol' || key in refuse || PROBED.includes(key)
        ? Reflect.get(refuse, key, receiver)
        : lacking(system, `${name}.${key}`),
  });
}

/** Gives `target` a stand-in for each of the `names`, which spaces separate, as it is asked for. */
export function withLacking<T extends object>(
  system: System,
  prefix: string,
  target: T,
  names: string,
): T {
  const inherited: object = Object.getPrototypeOf(target);
  const lacks = (key: string | symbol): key is string =>
    !(key in inherited) && typeof key === 'string' && ` ${names} `.includes(` ${key} `);
  const fallback = new Proxy(inherited, {
    has: (_, key) => key in inherited || lacks(key),
    get: (_, key, receiver) =>
      lacks(key) ? lacking(system, prefix + key) : Reflect.get(inherited, key, receiver),
    getPrototypeOf: () => inherited,
  });
  return Object.setPrototypeOf(target, fallback);
}

/** A member of a file in ../builtins/internal/, which comes on demand. */
export function brought(system: System, file: string, name: string, prefix = ''): unknown {
  return system.loader().builtin(`internal/${file}`)?.[name] ?? lacking(system, prefix + name);
}
