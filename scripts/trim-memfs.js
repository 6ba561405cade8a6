// A bundler plugin that leaves out the parts of memfs that the disk never reaches.
// src/machine/disk/trimmed.test.ts shows that what is left behaves like the whole.

const IN_MEMFS = /node_modules\/(memfs|@jsonjoy\.com\/fs-[a-z-]+)\//;
const PREFIX = '\0trimmed-memfs:';

const emptyClasses = (...names) => names.map((name) => `exports.${name} = class {};`).join('');

/** By how the import ends. What is not empty is touched while memfs loads. */
const STAND_INS = {
  ...Object.fromEntries(
    [
      ...['fs-print', 'fs-snapshot', 'glob', 'cp', 'Dir', 'Dirent', 'Stats', 'StatFs'],
      ...['FileHandle', 'readWriteArgs', 'CoreWatcher', 'watchIgnore', 'setTimeoutUnref'],
      // These only word the errors for bad arguments, which the disk has refused by then.
      ...['argErrors', 'SystemError'],
    ].map((name) => [name, '']),
  ),
  FsPromises: emptyClasses('FsPromises'),
  events: emptyClasses('EventEmitter'),
  stream: emptyClasses('Readable', 'Writable'),
  fsCallbackApiList: 'exports.fsCallbackApiList = [];',
  fsSynchronousApiList: 'exports.fsSynchronousApiList = [];',
  // The disk is Linux, whatever it runs on.
  process: "exports.default = { platform: 'linux', cwd: () => '/' };",
  'lib/path': "module.exports = require('node:path').posix;",
  tslib: 'exports.__exportStar = (from, to) => Object.assign(to, from);',
};

/** @returns {import('vite').Plugin} */
export function trimMemfs() {
  return {
    name: 'trim-memfs',
    enforce: 'pre',
    resolveId(source, importer = '') {
      if (!IN_MEMFS.test(importer.replaceAll('\\', '/'))) return;
      const name = Object.keys(STAND_INS).find((end) => `/${source}`.endsWith(`/${end}`));
      if (name) return `${PREFIX}${name}.cjs`;
    },
    load(id) {
      if (id.startsWith(PREFIX)) return STAND_INS[id.slice(PREFIX.length, -'.cjs'.length)];
    },
  };
}
