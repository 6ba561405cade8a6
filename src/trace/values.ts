// Captured values and disk contents for a range of steps. Only changes are stored.

/** `values[i]` holds from `at[i]` until the next entry. `at` never descends. */
export interface Changes<T> {
  at: number[];
  values: T[];
}

export type Value =
  | string
  | number
  | bigint
  | boolean
  | null
  | undefined
  /** An index into the page's `objects`. The same object always has the same index. */
  | { ref: number }
  /** Shown by name only: a function, a symbol, a getter, a proxy, or something past the budget.
   * With `number`, it is that number as its language writes it, such as `1.0`. */
  | { opaque: string; number?: number };

export interface HeapObject {
  kind: 'object' | 'array' | 'map' | 'set' | 'error' | 'other';
  /** The constructor's name, or for `other` a short description such as a date's text. */
  name: string;
  /** Empty for arrays and sets. For a map, its keys. */
  keys: Value[];
  values: Value[];
  /** How many entries were left out. */
  omitted: number;
  /**
   * How its language writes it, unless that is as JavaScript does: what stands before its entries,
   * after them, and between a key and its value. Keys are quoted before `: `.
   */
  form?: string[];
  /** All of it as its language writes it, where that is no list of its entries. */
  literal?: string;
}

/**
 * The variables that are in scope and have a value, outermost first. An inner name hides an outer.
 * The last entry that has a name holds the value with which it went out of scope.
 */
export interface Bindings {
  names: string[];
  values: Value[];
}

/** `end` is not included. Lists of ranges ascend, and their ranges do not touch. */
export type ByteRange = [start: number, end: number];

export interface DiskEntry {
  /** From the working folder. */
  path: string;
  kind: 'file' | 'folder' | 'link';
  /** A file's text, or a link's target. */
  text: string;
  size: number;
  /** Would this name, and these bytes, survive a power cut now? */
  nameDurable: boolean;
  dataDurable: boolean;
  /** The same under every name of one file, and after a rename. */
  ino?: number;
  /** Only for a file that is not valid UTF-8. The bytes of any other are its `text`, encoded. */
  bytes?: Uint8Array;
  /** Only for a file whose data is not durable. All that lies outside these ranges is synced. */
  unsynced?: {
    /** Only in the cache, until a sync. */
    ranges: ByteRange[];
    /** Only in the cache, for good: a sync failed. */
    dropped: ByteRange[];
    /** The file's length at its last sync. */
    syncedSize: number;
  };
  /** What a power cut took, until the file next changes. The ranges can lie past its new end. */
  lost?: { ranges: ByteRange[]; sizeBefore: number };
}

/** Steps `from` to `to`, both included. The step after the last one is the final position. */
export interface PageRequest {
  from: number;
  to: number;
  /** The trace's sites for those steps. A capture that differs fails with `mismatch`. */
  sites: Uint32Array;
  /** The frames to read, whenever they are on the stack. */
  frames: number[];
  /** Frames to go on reading off the stack too, also after they have ended. */
  watched: number[];
}

export interface Page {
  from: number;
  to: number;
  /** What the program's language calls these, unless it is JavaScript. */
  constants?: Record<'null' | 'true' | 'false', string>;
  /** By step. */
  objects: Changes<HeapObject>[];
  frames: Map<number, Changes<Bindings>>;
  /** By the number of moves made. Sorted by path; unchanged entries are shared. */
  disk: Changes<DiskEntry[]>;
}
