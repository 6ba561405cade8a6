// A compiled program, and what its code expects from the recorder and the machine.

/** A module that another one asks for. */
export interface ModuleRequest {
  specifier: string;
  line: number;
  /** Set for a file of the program. */
  path?: string;
}

export interface Imported {
  /** An index into `requests`. */
  request: number;
  /** Null for the whole namespace. */
  name: string | null;
  line: number;
}

export interface Exported {
  name: string;
  /** A number is an index into the getters that the module hands to `link`. */
  from: number | Imported;
}

export interface FunctionEntry {
  name: string;
  line: number;
  endLine: number;
  isAsync: boolean;
  params: string[];
  outer: string[];
}

export interface SiteEntry {
  /** An index into `functions`. */
  fn: number;
  line: number;
  endLine: number;
  /** An index into `scopes`. */
  scope: number;
  reads: string[][];
  writes: string[][];
}

export interface ScopeEntry {
  /** -1 for a function's outermost scope. */
  parent: number;
  names: string[];
  /** For each name, the last site at which it is in its dead zone. */
  deadUntil: number[];
}

export interface ModuleInfo {
  /** What it imports, in order. */
  requests: ModuleRequest[];
  imports: Imported[];
  exports: Exported[];
  /** The requests of `export *`. */
  stars: number[];
  /** The line of its first top-level await, if it has one. */
  awaits?: number;
  /** What the compiler's own names start with, if not with `$`. */
  prefix?: string;
  /** The first is the module's body. */
  functions: FunctionEntry[];
  /** In source order. */
  sites: SiteEntry[];
  scopes: ScopeEntry[];
  /** Its text, where a program may start it as a child from a file with that text. */
  source?: string;
}

export type Getter = () => unknown;

/** What compiled code calls as it runs. A frame is negative when its variables are wanted. */
export interface ModuleProbes {
  /** Starts the frame of the module's body. */
  begin(): number;
  /** Starts the frame of a call. */
  enter(): number;
  step(site: number, frame: number): void;
  leave(frame: number): void;
  /** `step` and `leave` for a frame that may have been suspended. */
  wake(site: number, frame: number): void;
  finish(frame: number): void;
  /** These stand on either side of `await` and `yield`, and return their value. */
  pause<T>(frame: number, value?: T): T | undefined;
  resume<T>(frame: number, value?: T): T | undefined;
  /** Wraps the operand of `yield*` or `for await`. `text` is its source, for an error's message. */
  delegate(frame: number, iterable: unknown, text: string): unknown;
  /** Notes where an error passed, and returns it. */
  thrown(frame: number, error: unknown): unknown;
  /** Offers the variables of a scope that a wanted frame has entered. */
  scope(frame: number, scope: number, ...getters: Getter[]): void;
}

/** The probes of one process. */
export type Probes = (path: string, module: ModuleInfo) => ModuleProbes;

/** What the machine gives a module. */
export interface Linker {
  /** The process's `globalThis`. */
  globals: object;
  /** The same, but a name that it lacks is a `ReferenceError`. */
  declared: object;
  meta(): object;
  /** Publishes the module's own exports and returns a getter for each of its `imports`. */
  link(...getters: Getter[]): Getter[];
  /** Runs the modules that it imports. */
  evaluate(): void;
  /** Stands in for `import()`. */
  dynamicImport(specifier: unknown): never;
  /** Gives a hoisted function the name that it has in the source. */
  rename<T>(fn: T, name: string): T;
}

export interface LoadedModule extends ModuleInfo {
  /**
   * A generator that links, yields and then runs the body. With top-level await it is an async
   * function that links, calls `evaluate` and goes on.
   */
  factory(probes: ModuleProbes, linker: Linker): Iterator<void> | Promise<void>;
}

/** By POSIX path. */
export type Program = Record<string, LoadedModule>;
