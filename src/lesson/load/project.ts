// The folder that a lesson has on its disk, and the data files that it publishes.

import { realpathSync } from 'node:fs';
import { resolve } from 'pathe';
import { copying } from '../../project/copying.ts';
import { isInside } from '../../project/layout.ts';
import { realProject, type RealProject } from '../../project/real-project.ts';
import { inProject, type RunSpec } from '../../trace/spec.ts';
import { failOn, quote, type Blame } from '../mistakes.ts';
import type { LessonFile } from '../schema.ts';
import type { Reader } from './reader.ts';

/** Nothing for a lesson that starts from an empty disk. */
export function projectOf(
  folder: string,
  { project }: LessonFile,
  reader: Reader,
  blame: Blame,
): RealProject | undefined {
  if (project === undefined) return undefined;
  const top = resolve(folder, project);
  if (!reader.names(top)) {
    const message = `There is no folder ${quote(project)}. Give its path from the lesson's folder.`;
    failOn([blame(['project'], message)]);
  }
  return realProject({ top, root: top, cwd: top, named: [] });
}

/** Each spec gets a copy of its own, which grows as it is run. `taken` gets their real paths. */
export function onProject(
  spec: RunSpec,
  project: RealProject,
  reader: Reader,
  taken: Set<string>,
): RunSpec {
  function note(file: string): void {
    const real = project.realPathOf(file);
    taken.add(real);
    // So that a server sees the next save.
    reader.bytes(real);
  }
  return inProject(spec, copying(project, note));
}

/** The real paths of those that are, or lead, outside the lesson's folder. */
export function outsideOf(folder: string, files: string[]): string[] {
  const real = (path: string): string => {
    try {
      return realpathSync(path);
    } catch {
      return path;
    }
  };
  return files.map(real).filter((file) => !isInside(real(folder), file));
}
