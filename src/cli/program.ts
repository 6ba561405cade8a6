// Reads and compiles the file that `trace`, `explore` or `verify` runs.

import { existsSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { runtimeOfFiles } from '../languages/of-files.ts';
import type { Runtime } from '../machine/runtime.ts';
import { isInside, layoutOf } from '../project/layout.ts';
import { realProject, type RealProject } from '../project/real-project.ts';
import { mapFiles, specOfInvocation } from '../trace/invocation.ts';
import { inProject, type RunSpec } from '../trace/spec.ts';
import type { Move } from '../trace/trace.ts';
import { locate } from './locate.ts';
import { pathWord, type ProgramOptions } from './program-options.ts';

const MOST_TOLD = 5;

export interface Loaded {
  runtime: Runtime;
  spec: RunSpec;
  /** The program's paths are from its top folder. */
  project: RealProject;
  /** The rule's path in the program. */
  rule?: string;
}

export async function loadProgram(options: ProgramOptions & { rule?: string }): Promise<Loaded> {
  const project = realProject(layoutOf(options.files.map(locate), options.include));
  const inside = mapFiles(options, (file) =>
    relative(project.top, locate(file)).replaceAll(sep, '/'),
  );
  const { files, setup, recover, rule } = inside;
  const spec = inProject(specOfInvocation(inside), project);
  const entries = new Set([...files, setup, recover, rule].filter((file) => file !== undefined));
  const runtime = await runtimeOfFiles(project, [...entries]).catch((error: unknown) => {
    tellOfWithheld(project);
    throw error;
  });
  return { runtime, spec, project, rule };
}

/** A program that misses such a file may well go on without a word. */
export function tellOfWithheld({ top, withheld }: RealProject, moves: Move[] = []): void {
  for (const { path, error } of moves) {
    if (error !== 'ENOENT' || !path?.startsWith('../')) continue;
    // The disk gives a path from its root in the same way as one from the folder above the project.
    const [above, absolute] = [join(top, path), path.slice('..'.length)];
    if (isInside(top, absolute)) {
      console.error(
        `stepboard: The project is at /work on the simulated disk. Give ${absolute} as a relative path.`,
      );
      break;
    }
    if (existsSync(above) && !path.startsWith('../tmp/')) withheld.add(above);
  }
  for (const real of [...withheld].slice(0, MOST_TOLD)) {
    const path = relative('.', real);
    console.error(
      `stepboard: ${path} is private or outside the project, so the program did not find it. To let it in: --include ${pathWord(path)}`,
    );
  }
}

/** A reader that stops early, as `head` does, is no failure. */
export function endOnOutputError(): void {
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code === 'EPIPE') process.exit();
    console.error(`stepboard: ${error.message}`);
    process.exit(2);
  });
}
