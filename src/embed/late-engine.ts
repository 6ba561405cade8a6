// An engine that is made when it is first used.

import type { Engine } from '../trace/engine.ts';

/** If making it fails, the next use tries again. */
export function lateEngine(make: () => Promise<Engine>): Engine {
  let made: Promise<Engine> | undefined;
  const engine = (): Promise<Engine> =>
    (made ??= make().catch((thrown: unknown) => {
      made = undefined;
      throw thrown;
    }));
  return {
    record: async (...request) => (await engine()).record(...request),
    capture: async (...request) => (await engine()).capture(...request),
    explore: async (...request) => (await engine()).explore(...request),
  };
}
