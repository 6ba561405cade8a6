// node:stream. The library is Node's own code.

export { Stream as default } from 'readable-stream/lib/ours/browser.js';
