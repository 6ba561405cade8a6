// Makes the type checker refuse a schema that has fallen behind its type.

import type { GenericSchema, InferOutput } from 'valibot';

/** Each field of a type and each word that it allows, as in `.moves[].fault.kind=kill`. */
type Fields<T, At extends string = ''> = T extends string
  ? `${At}=${string extends T ? 'text' : T}`
  : T extends null | undefined
    ? `${At}=${T}`
    : T extends number | boolean | bigint | ArrayBufferView
      ? At
      : T extends ReadonlyArray<infer Item> | ReadonlyMap<unknown, infer Item>
        ? Fields<Item, `${At}[]`>
        : {
            [Key in keyof T & string]: Fields<T[Key], `${At}.${string extends Key ? '*' : Key}`>;
          }[keyof T & string];

type Complete<Missing> = [Missing] extends [never] ? unknown : { missing: Missing };

/**
 * An annotation alone would pass a schema that lacks an optional field, which then goes unchecked,
 * or a new kind of something, which is then refused. Call it as `schemaFor<Type>()(schema)`.
 */
export function schemaFor<T>(): <Schema extends GenericSchema<T>>(
  schema: Schema & Complete<Exclude<Fields<T>, Fields<InferOutput<Schema>>>>,
) => GenericSchema<T> {
  return (schema) => schema;
}
