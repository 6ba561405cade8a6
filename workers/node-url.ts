// What memfs imports from `node:url`. A browser has it as a global.

export const { URL } = globalThis;
