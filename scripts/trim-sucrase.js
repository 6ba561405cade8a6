// A bundler plugin that leaves out the parts of Sucrase that stripping types never reaches.

import { standIns } from './stand-ins.js';

const IN_SUCRASE = /node_modules\/sucrase\/dist\/esm\//;

/** By how the import ends. */
const STAND_INS = {
  ...Object.fromEntries(
    [
      ...['CJSImportProcessor', 'CJSImportTransformer', 'computeSourceMap', 'FlowTransformer'],
      ...['JestHoistTransformer', 'ReactDisplayNameTransformer', 'ReactHotLoaderTransformer'],
    ].map((name) => [name, 'export default undefined;']),
  ),
  // The options never change, and building their checker slows every start.
  Options: 'export function validateOptions() {}',
};

/** As it loads, Sucrase fills a table in a loop, which takes milliseconds in cold code. */
const FILLING = /for \(let i = 128; i < 65536; i\+\+\) \{\s*IS_IDENTIFIER_CHAR\[i\] = 1;\s*\}/;

/** @returns {import('vite').Plugin} */
export function trimSucrase() {
  return {
    name: 'trim-sucrase',
    ...standIns(IN_SUCRASE, STAND_INS, (name) => `\0trimmed-sucrase:${name}`),
    transform(code, id) {
      if (!IN_SUCRASE.test(id) || !id.endsWith('/identifier.js')) return;
      return code.replace(FILLING, 'IS_IDENTIFIER_CHAR.fill(1, 128);');
    },
  };
}
