// What to run: the disk to start from, the processes and the plan.

import type { Project, ProjectCopy } from './project.ts';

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
  /** The folder that it starts in, if not the disk's working folder, and from there. */
  cwd?: string;
}

export interface RunSpec {
  /** What the disk's working folder holds from the start. Without it, that is empty. */
  project?: Project | ProjectCopy;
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

/** The same run on top of a project, with each process in its working folder. */
export function inProject(spec: RunSpec, project: Project): RunSpec {
  const cwd = project.cwd === '.' ? undefined : project.cwd;
  const placed = (process: ProcessSpec): ProcessSpec => ({ ...process, cwd });
  return {
    ...spec,
    project,
    setup: spec.setup?.map(placed),
    stages: spec.stages.map((stage) => stage.map(placed)),
    recover: spec.recover && placed(spec.recover),
  };
}
