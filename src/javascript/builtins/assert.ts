// node:assert.

export { default } from 'assert/build/assert.js';
