// A bundler plugin that leaves out the parts of memfs that the disk never reaches.
// src/machine/disk/trimmed.test.ts shows that what is left behaves like the whole.

import { standIns } from './stand-ins.js';

const IN_MEMFS = /node_modules\/(memfs|@jsonjoy\.com\/fs-[a-z-]+)\//;

/** By how the import ends. What is not empty is touched while memfs loads. */
const STAND_INS = {
  ...Object.fromEntries(
    [
      ...['json', 'readWriteArgs', 'CoreWatcher', 'watchIgnore', 'fsCommonObjectsList'],
      ...['fsCallbackApiList', 'fsSynchronousApiList', 'FLAG', 'encoding'],
      // These are for bad arguments, which the disk has refused by then.
      ...['argErrors', 'SystemError', 'validators'],
    ].map((name) => [name, '']),
  ),
  // The disk is Linux, whatever it runs on.
  process: "exports.default = { platform: 'linux', cwd: () => '/' };",
  'lib/path': "module.exports = require('node:path').posix;",
  tslib: 'exports.__exportStar = (from, to) => Object.assign(to, from);',
};

/** Of a Volume's 200 methods, those that the disk calls. Each leads straight to its Superblock. */
const VOLUME_KEPT = 'open close link symlink unlink mkdir rmdir rename'.split(' ');
const SUPERBLOCK_DROPPED = [
  ...'fromJSON fromNestedJSON toJSON _toJSON reset mountSync mkdirp rm'.split(' '),
  ...'read readv write writeFile ftruncate getResolvedLinkResult getLinkParent'.split(' '),
  ...'chmod fchmod lchmod chown fchown lchown utimes futimes'.split(' '),
];

/** A method of a class as TypeScript prints it, whether it is bound in the constructor or not. */
const method = (name) =>
  new RegExp(`^ {8}this\\.${name} = [^]*?^ {8}};|^ {4}(static )?${name}\\([^]*?^ {4}}`, 'gm');

/** By how the file's path ends: what is left of its code. */
const CUTS = {
  'memfs/lib/index.js': () => `
    exports.Volume = require('@jsonjoy.com/fs-node/lib/volume').Volume;
    exports.vol = new exports.Volume();
    exports.fs = { constants: require('@jsonjoy.com/fs-node-utils').constants };`,
  'fs-node/lib/volume.js': (code) => `
    const { Superblock } = require('@jsonjoy.com/fs-core');
    const { O_SYMLINK } = require('@jsonjoy.com/fs-node-utils').constants;
    const same = (value) => value;
    const options_1 = { getMkdirOptions: (mode) => ({ mode }), getRmdirOptions: () => ({}) };
    const util_2 = { modeToNumber: same, pathToFilename: same, flagsToNumber: same };
    exports.Volume = class {
      constructor() {
        this._core = new Superblock();
        ${VOLUME_KEPT.map((name) => code.match(method(`${name}Sync`))[0]).join('\n')}
      }
    };`,
  // The disk passes only plain paths and its own descriptors, and words each error from its code.
  'fs-core/lib/util.js': () => `
    exports.filenameToSteps = (path) => path.split('/').filter(Boolean);
    exports.validateFd = () => {};`,
  'fs-core/lib/errors.js': () => `
    exports.createError = (code) => Object.assign(new Error(code), { code });
    exports.createStatError = (code) => ({ code, toError: () => exports.createError(code) });`,
  'fs-core/lib/Superblock.js': (code) =>
    SUPERBLOCK_DROPPED.reduce((left, name) => left.replace(method(name), ''), code),
};

/** @returns {import('vite').Plugin} */
export function trimMemfs() {
  return {
    name: 'trim-memfs',
    ...standIns(IN_MEMFS, STAND_INS, (name) => `\0trimmed-memfs:${name}.cjs`),
    transform(code, id) {
      const end = Object.keys(CUTS).find((path) => id.endsWith(`/${path}`));
      if (end) return CUTS[end](code);
    },
  };
}
