// The built-in code that a lesson's worker downloads on demand. See scripts/precompile-builtins.js.

declare module 'virtual:builtins' {
  const downloads: Record<string, () => Promise<{ default: object }>>;
  export default downloads;
}

declare module 'virtual:builtin-tables' {
  /** By path: a compiled built-in module without its code, as JSON. */
  export const tables: Map<string, string>;
  /** For each file of code, the modules that need it, of those that a program can start from. */
  export const neededBy: string[][];
}
