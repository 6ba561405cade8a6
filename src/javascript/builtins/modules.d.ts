// The files of this folder are Node's built-in modules. The engine does not import them: the
// compiler adds them to a program that asks, and each process runs them as it does a package.

declare module 'stepboard:internal' {
  const internal: import('../process/internal.ts').Internal;
  export default internal;
}

// These libraries have the names of Node's own modules, so they are imported by their main files.
declare module 'assert/build/assert.js' {
  import assert from 'node:assert';
  export default assert;
}

declare module 'events/events.js' {
  import EventEmitter from 'node:events';
  export default EventEmitter;
}

declare module 'string_decoder/lib/string_decoder.js' {
  export { StringDecoder } from 'node:string_decoder';
}

declare module 'readable-stream/lib/ours/browser.js' {
  export { Stream } from 'node:stream';
}

declare module '@pkgjs/parseargs' {
  export { parseArgs } from 'node:util';
}
