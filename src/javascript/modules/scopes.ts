// The objects in which a module's free names are looked up.

/** The same, but a name that it lacks is a `ReferenceError`. */
export function declaredIn(globals: object): object {
  function check(name: string | symbol): void {
    if (!(name in globals)) throw new ReferenceError(`${String(name)} is not defined`);
  }
  return new Proxy(globals, {
    get: (_, name) => (check(name), Reflect.get(globals, name)),
    set: (_, name, value) => (check(name), Reflect.set(globals, name, value)),
  });
}

/** The globals, behind names that one module has for itself. */
export function withWrapper(globals: object, own: object): object {
  const ownerOf = (name: string | symbol): object => (Object.hasOwn(own, name) ? own : globals);
  return new Proxy(globals, {
    has: (_, name) => name in ownerOf(name),
    get: (_, name) => Reflect.get(ownerOf(name), name),
    set: (_, name, value) => Reflect.set(ownerOf(name), name, value),
  });
}
