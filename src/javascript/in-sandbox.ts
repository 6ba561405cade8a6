// Runs a program that is given as text, and downloads only the built-in modules that it uses.

import type { Runtime } from '../machine/runtime.ts';
import { compileBuiltins, type CompiledProgram } from './compile/program.ts';
import { addFiles, filesLackedBy, type Download } from './downloaded-builtins.ts';
import { compileSources, runtimeOfSources } from './from-sources.ts';
import type { Host } from './host/host.ts';

/** A child's script or a function's text can import any built-in, and cannot wait for it. */
function compilesAsItRuns(program: CompiledProgram): boolean {
  return Object.values(program).some(
    ({ makesFunctions, requests }) =>
      makesFunctions || requests.some(({ builtin }) => builtin === 'stepboard:machine'),
  );
}

export async function sandboxRuntime(
  sources: Record<string, string>,
  host: Host,
  download: Download,
): Promise<Runtime> {
  const program = compileSources(sources);
  const paths = compilesAsItRuns(program) ? undefined : Object.keys(program);
  await addFiles(filesLackedBy(paths), download);
  const builtinsFrom: Host['builtinsFrom'] = (path) => {
    const files = filesLackedBy([path]);
    return files.length > 0 ? addFiles(files, download) : compileBuiltins(path);
  };
  // This puts the program together again, now with the built-ins' code.
  return runtimeOfSources(sources, { ...host, builtinsFrom });
}
