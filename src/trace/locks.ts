// The locks that processes hold, and the calls that wait.

export interface Lock {
  process: number;
  /** A `flock` belongs to an open file, and an `fcntl` lock to a process. Neither sees the other. */
  op: 'flock' | 'fcntl';
  type: 'shared' | 'exclusive';
  /** The path that the file was opened by. */
  path: string;
  ino: number;
  start: number;
  /** 0 reaches to the end of the file, however that grows. */
  length: number;
}

/** A call that cannot be answered yet. */
export interface Waiting {
  process: number;
  op: string;
  nth: number;
  path: string;
  /** The processes that are in its way. */
  holders: number[];
  /** The lock that it asks for. */
  lock?: Lock;
}
