// The faults that a plan can apply.

export type Fault =
  | { kind: 'error'; code: string }
  | { kind: 'kill' }
  /** `survivors` maps a choice's path, or `*` for any file, to one of its options. */
  | { kind: 'power'; survivors: Record<string, string> };

/** Something unsynced at a power cut, and what may be left of it. */
export interface PowerChoice {
  kind: 'file' | 'folder';
  /** From the working folder, which is `.`. */
  path: string;
  /**
   * For a file, some of `old`, `new`, `half` and `empty`. For a folder, how many of its unsynced
   * changes survive: `0`, `1` and so on. The first option is the default.
   */
  options: string[];
  chosen: string;
}
