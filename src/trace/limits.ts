// Every limit of the engine, in one place.

export const LIMITS = {
  /** Steps in one run. */
  steps: 5_000_000,
  /** Statements that one process may run in packages, which take no steps. */
  packageStatements: 500_000_000,
  /** Disk calls and timers in one run. */
  moves: 200_000,
  /** How long a run may go without taking a step, in milliseconds. */
  stall: 10_000,
  /** Bytes in one source file. */
  source: 1_000_000,
  /** Bytes that one run may print. */
  output: 1_000_000,
  /** Bytes in a link once it is unpacked. */
  link: 1_000_000,
  /** Bytes on the simulated disk. */
  disk: 16_000_000,
  /** Bytes that one run may read and write. It keeps them all, to run a process again. */
  traffic: 500_000_000,
  /** Nested calls. */
  depth: 2_000,
  /** Descriptors of one process, with its three standard streams. */
  handles: 1_024,
  /** Processes alive at once. */
  processes: 4,
} as const;

export type LimitName = keyof typeof LIMITS;

/** These do not stop a run. The program gets the error that a real machine gives at its own. */
export const SOFT_LIMITS = ['disk', 'depth', 'handles'] as const;

export type SoftLimit = (typeof SOFT_LIMITS)[number];
