// Copies of the language's namespaces, such as `Math`, in which a process has members of its own.

/** As in the original, no member is enumerable. */
export function withHidden<T extends object>(target: T, members: object): T {
  for (const [name, value] of Object.entries(members)) {
    const descriptor = { value, writable: true, configurable: true, enumerable: false };
    Object.defineProperty(target, name, descriptor);
  }
  return target;
}

const membersOf = new Map<object, PropertyDescriptorMap>();

export function standIn(original: object, members: object): object {
  if (!membersOf.has(original)) membersOf.set(original, Object.getOwnPropertyDescriptors(original));
  return withHidden(Object.defineProperties({}, membersOf.get(original)!), members);
}
