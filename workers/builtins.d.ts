// The built-in code that a lesson's worker downloads on demand. See scripts/precompile-builtins.js.

declare module 'virtual:builtins' {
  const downloads: Record<string, () => Promise<{ default: object }>>;
  export default downloads;
}
