// What the iframe page and the loader on its host say to each other.

export type IframeMessage =
  /** From the iframe, to whoever holds it. */
  | { stepboard: 'hello' }
  /** From the host, which will size the iframe. */
  | { stepboard: 'measure' }
  /** From the iframe, to the origin that asked. */
  | { stepboard: 'height'; height: number };
