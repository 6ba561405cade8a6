// Loads the command's CommonJS chunks from the bytecode that the build saved. Compiling them takes
// longer than a short run does, and Node 20 keeps no bytecode by itself.

import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { Script } from 'node:vm';

interface Chunk {
  script: Script;
  /** The path of its bytecode. */
  bytecode: string;
  exports: object;
}

export const chunks = new Map<string, Chunk>();
const requireElsewhere = createRequire(__filename);

/** The `require` of the chunks, which all lie beside this file. */
export function load(specifier: string): unknown {
  if (!specifier.startsWith('./')) return requireElsewhere(specifier);
  const known = chunks.get(specifier);
  if (known) return known.exports;
  const filename = join(__dirname, specifier);
  const bytecode = `${filename}.bytecode`;
  const source = `(function (exports, require, __filename) {${readFileSync(filename, 'utf8')}\n})`;
  // V8 ignores the bytecode of any other version of itself, and compiles the source.
  const cachedData = existsSync(bytecode) ? readFileSync(bytecode) : undefined;
  const chunk = { script: new Script(source, { filename, cachedData }), bytecode, exports: {} };
  chunks.set(specifier, chunk);
  chunk.script.runInThisContext()(chunk.exports, load, filename);
  return chunk.exports;
}
