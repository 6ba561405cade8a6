/**
 * `{ ...object, ...fields }` for small objects that a search copies at every move. Node 20 gives
 * each result of a spread a hidden class of its own, which slows all the code that reads it.
 */
export function amended<Base extends object, const Fields extends object = object>(
  object: Base,
  fields?: Fields & Partial<Base>,
): Base & Fields {
  return Object.assign({}, object, fields);
}
