// node:assert/strict.

export { strict as default } from 'node:assert';
