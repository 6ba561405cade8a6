// A compiled program as the file that a lesson's worker downloads.

import type { CompiledProgram } from './compile/program.ts';

/** An ES module whose default export is the `Program`. Loading it needs no `eval`. */
export function programText(compiled: CompiledProgram): string {
  const modules = Object.entries(compiled).map(
    ([path, { code, ...info }]) =>
      `[${JSON.stringify(path)}, { factory: ${code}, ...${JSON.stringify(info)} }]`,
  );
  return `export default Object.fromEntries([${modules.join(',\n')}]);\n`;
}
