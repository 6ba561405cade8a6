// node:stream/promises.

export { promises as default } from 'node:stream';
