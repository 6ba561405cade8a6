// A process's standard input: a pipe that holds all of it from the start.

import type { Identity } from '../../machine/protocol.ts';
import type { System } from './system.ts';

export function inputOf({ stdin = '' }: Identity): System['input'] {
  let rest: Uint8Array | undefined;
  return (most = Infinity) => {
    rest ??= new TextEncoder().encode(stdin);
    const taken = rest.subarray(0, most);
    rest = rest.subarray(taken.length);
    return taken;
  };
}
