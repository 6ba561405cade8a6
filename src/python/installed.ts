// Finds Pyodide under Node. It is an optional peer dependency, so it may be missing.

import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import manifest from '../../package.json' with { type: 'json' };

const PYODIDE_VERSION: string = manifest.peerDependencies.pyodide;

/** All that is used of the package: CPython and its standard library. */
export const PYODIDE_FILES = ['pyodide.asm.wasm', 'python_stdlib.zip'];

/** All of a site that only Python needs lies in this folder. */
export const PYTHON_FOLDER = 'python/';
export const PYODIDE_ON_SITE = `${PYTHON_FOLDER}pyodide-${PYODIDE_VERSION}/`;

/** The folder of the package: beside Stepboard, or else in the project that the command runs in. */
export function pyodideFolder(): string {
  const advice = `Install it with: npm install --save-dev --save-exact pyodide@${PYODIDE_VERSION}`;
  const versions: string[] = [];
  for (const from of [import.meta.url, join(process.cwd(), 'package.json')]) {
    const require = createRequire(from);
    try {
      const { version } = require('pyodide/package.json');
      if (version === PYODIDE_VERSION) return dirname(require.resolve('pyodide/package.json'));
      versions.push(version);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'MODULE_NOT_FOUND') throw error;
    }
  }
  const found = versions.length > 0 ? `${versions[0]} is installed` : 'it is not installed';
  throw new Error(`Python needs Pyodide ${PYODIDE_VERSION}, and ${found}. ${advice}`);
}
