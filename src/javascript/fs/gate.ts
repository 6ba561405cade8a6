// What node:fs needs of the process that it belongs to.

import type { DiskCall, Reply } from '../../machine/disk/calls.ts';

export interface Gate {
  /** A failed call is a reply like any other, not a rejection. */
  call(call: DiskCall): Promise<Reply>;
  callSync(call: DiskCall): Reply;
  /** The working folder, if it can be another than the first. */
  cwd?(): string;
  /** Ends the process: it reached for something that the machine does not offer. */
  refuse(what: string): never;
  /** Runs one of the program's callbacks. What it throws is uncaught. */
  guard(callback: () => void): void;
  /** The process's own copy of a module, if it has been loaded. */
  builtin?(name: 'internal/cp' | 'internal/file-streams' | 'readline' | 'timers/promises'): unknown;
  /** Takes so many bytes of standard input, or all that is left. */
  input?(most?: number): Uint8Array;
  /** Writes to standard output or standard error. */
  print?(fd: 1 | 2, bytes: Uint8Array): void;
}
