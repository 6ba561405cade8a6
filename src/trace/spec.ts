// What to run: the disk to start from, the processes and the plan.

export interface ProcessSpec {
  /** The entry module: a path in the program. */
  file: string;
  /** Shown on its lane. */
  name?: string;
  /** `process.argv` from index 2. */
  args?: string[];
  /** Its whole environment, which its children inherit. */
  env?: Record<string, string>;
  /** All of its standard input. */
  stdin?: string;
}

export interface RunSpec {
  /** Files that are on the disk from the start, by path from the working folder. */
  files?: Record<string, string | Uint8Array>;
  /** Run one after another, unrecorded. What they write is durable, and they get no index. */
  setup?: ProcessSpec[];
  /** A stage starts its processes once the stage before has ended, however that ended. */
  stages: ProcessSpec[][];
  /** Runs last, with no steps. If a fault falls in it, it is run again. */
  recover?: ProcessSpec;
  plan?: string;
}
