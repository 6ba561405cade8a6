// What the iframe page and the loader on its host say to each other.

export type FrameMessage =
  /** From the frame, to whoever holds it. */
  | { stepboard: 'hello' }
  /** From the host, which will size the frame. */
  | { stepboard: 'measure' }
  /** From the frame, to the origin that asked. */
  | { stepboard: 'height'; height: number };
