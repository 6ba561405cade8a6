// A compiled program, and what its code expects from the recorder and the machine.

export type Format = 'module' | 'commonjs';

/** Why a specifier names no module, with the code that Node would give. */
export interface Missing {
  code: string;
  message: string;
}

/** A module that another one asks for. */
export interface ModuleRequest {
  specifier: string;
  line: number;
  /** Set for what is loaded only if the code gets there. */
  by?: 'require' | 'import()';
  /** Set for a file of the program. */
  path?: string;
  /** Set for a built-in module: its name without `node:`. */
  builtin?: string;
  /** Set where a tool would have turned this import of JSON into a `require`. */
  isData?: true;
  /** Set if there is no such module. That is an error only once it is loaded. */
  missing?: Missing;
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
  format: Format;
  /** The name and version of the package that it is part of. */
  package?: string;
  /** Set for a package's module whose steps are recorded, so that a reader can go into it. */
  isOpen?: true;
  /** For a built-in module: the functions and objects of Node's. Those that it lacks are refused. */
  nodeMembers?: string[];
  /** What else Node lets an ES module import from it, if it is built in or CommonJS and that is known. */
  named?: string[];
  /** Set for a library that only computes, and that no program can reach. All processes share one instance. */
  isShared?: true;
  /** Set for TypeScript outside a `"type": "module"` package, which tools run as CommonJS. */
  isLoose?: true;
  /** What it imports or requires, in order. */
  requests: ModuleRequest[];
  imports: Imported[];
  exports: Exported[];
  /** The requests of `export *`. */
  stars: number[];
  /** Set if it has a top-level await. */
  awaits?: true;
  /** What the compiler's own names start with, if not with `$`. */
  prefix?: string;
  /** The first is the module's body. A module without probes has none. */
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
  /** Gives a new error its stack, and returns it. */
  made<T>(error: T): T;
  /** Offers the variables of a scope that a wanted frame has entered. */
  scope(frame: number, scope: number, ...getters: Getter[]): void;
}

/** The probes of one process. */
export type Probes = (path: string, module: ModuleInfo) => ModuleProbes;

/** All compiled code is strict. Where the source is not, it calls these to behave as it would. */
export interface Sloppy {
  /** What a function sees as `this`. */
  self(value: unknown): unknown;
  /** A property that can be written and deleted with no error if that has no effect. */
  member(owner: unknown, key: unknown): { value: unknown; remove(): boolean };
  /** Makes an item of `arguments` and a parameter the same variable. */
  alias(list: IArguments, index: number, get: Getter, set: (value: unknown) => void): void;
  refuse(what: string): never;
}

/** What a block with `using` declarations has to dispose of. */
export interface Resources {
  /** What disposes of each, by its place in the block. Nothing for one that was not reached. */
  held: Getter[];
  /** Returns the value. */
  use<T>(index: number, isAsync: boolean, value: T): T;
  /** Takes what the block or a disposal threw. */
  fail(error: unknown): void;
  /** Throws that, if there was any. */
  finish(): void;
}

/** What the machine gives a module. */
export interface Linker {
  /** The process's `globalThis`. */
  globals: object;
  /** The same, but a name that it lacks is a `ReferenceError`. */
  declared: object;
  meta(): object;
  /** Publishes the module's own exports and returns a getter for each of its `imports`. */
  link(...getters: Getter[]): Getter[];
  /** Stands in for `import()`. */
  dynamicImport(specifier: unknown): Promise<object>;
  /** Gives a hoisted function the name that it has in the source. */
  rename<T>(fn: T, name: string): T;
  sloppy: Sloppy;
  resources(): Resources;
}

/** It links, yields and then runs the body. With top-level await it is asynchronous. */
export type ModuleBody = Iterator<void> | AsyncIterator<void>;

/** It takes `exports`, `require`, `module`, `__filename` and `__dirname`. */
export type CommonJsBody = (...wrapper: unknown[]) => unknown;

export interface LoadedModule extends ModuleInfo {
  factory(probes: ModuleProbes, linker: Linker): ModuleBody | CommonJsBody;
}

/** By POSIX path. The path of a built-in module, and of its parts, starts with `node:`. */
export type Program = Record<string, LoadedModule>;

/** The path under which the text given to `new Function` is compiled. */
export const FUNCTION_PATH = '<anonymous>.cjs';
