// What the machine needs from the JavaScript runtime that it runs in.

import type { CompileRequest } from '../modules/loader.ts';
import type { Program } from '../program.ts';
import type { Formatter } from './formatter.ts';

/** Rejected promises that nothing has handled yet, with their reasons. */
export type Rejections = Map<Promise<unknown>, unknown>;

export interface Host {
  /** Resolves once every microtask has run and every unhandled rejection has been reported. */
  drain(): Promise<void>;
  /** Keeps `rejections` up to date until the returned function is called. */
  watchRejections(rejections: Rejections): () => void;
  /** Nothing until `loadFormatter` has resolved. */
  formatter(): Formatter | undefined;
  loadFormatter(): Promise<void>;
  /** A built-in module with all that it imports, or else their download, after which it has them. */
  builtinsFrom?: (path: string) => Program | Promise<unknown>;
  /** Compiles a child's file or the text of a function, into a program with that path. */
  compile?: (path: string, source: string) => Program;
  /** Finds a module whose name is computed as the program runs. */
  compileRequest?: CompileRequest;
}
