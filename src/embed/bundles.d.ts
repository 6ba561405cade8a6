// The names that the build gave to the bundles, from the root of the course.

declare module 'virtual:bundles' {
  const bundles: {
    player: string;
    /** The files of the player that code blocks need. Only the loader's build knows them. */
    partsOfBlocks: string[];
    worker: string;
    sandboxes: Record<'javascript' | 'python', { page: string; engine: string }>;
    /** The files of the sandbox's built-in code are this prefix, a number and `.json`. */
    builtins: { prefix: string; count: number };
    interpreter: { name: string; path: string; size: number }[];
  };
  export default bundles;
}
