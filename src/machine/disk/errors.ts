// The ways in which a disk call fails.

import type { SoftLimit } from '../../trace/limits.ts';
import type { Failure } from './calls.ts';

/** Thrown inside the disk and caught at its edge. It is no Error, as a stack would be wasted. */
export class Failed {
  readonly failure: Failure;

  constructor(failure: Failure) {
    this.failure = failure;
  }
}

export function fail(error: string, syscall?: string): never {
  throw new Failed(syscall ? { error, syscall } : { error });
}

export function failAtLimit(limit: SoftLimit, error: string): never {
  throw new Failed({ error, limit });
}
