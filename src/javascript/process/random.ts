// A process's random stream, and the global `crypto` on top of it. It depends on the seed and the process id.

import { Buffer } from 'node:buffer';
import { createRandom } from '../../machine/random.ts';
import { withLacking } from './lacking.ts';
import { withHidden } from './stand-in.ts';
import type { System } from './system.ts';

export interface Random {
  /** As `Math.random`. A delay that follows it counts as random. */
  draw(): number;
  fill<T extends ArrayBufferView>(view: T, offset?: number, size?: number): T;
  webcrypto: { randomUUID(): string; getRandomValues(view: ArrayBufferView): ArrayBufferView };
}

export function randomOf(system: System): Random {
  let stream: (() => number) | undefined;
  // A search tries further seeds only if a process has asked for one.
  const random = (): number =>
    (stream ??= createRandom(system.ask({ kind: 'seed' }) as number, system.identity.pid))();

  function fill<T extends ArrayBufferView>(view: T, offset = 0, size?: number): T {
    const bytes = new Uint8Array(view.buffer, view.byteOffset, view.byteLength);
    const end = size === undefined ? bytes.length : offset + size;
    for (let index = offset; index < end; index++) bytes[index] = random() * 256;
    return view;
  }

  function randomUUID(): string {
    const bytes = fill(Buffer.alloc(16));
    bytes[6] = (bytes[6] & 0x0f) | 0x40;
    bytes[8] = (bytes[8] & 0x3f) | 0x80;
    return bytes.toString('hex').replace(/(.{8})(.{4})(.{4})(.{4})/, '$1-$2-$3-$4-');
  }

  const values = { randomUUID, getRandomValues: (view: ArrayBufferView) => fill(view) };
  function draw(): number {
    system.hasDrawn = true;
    return random();
  }
  return {
    fill,
    draw,
    webcrypto: withLacking(system, 'crypto.', withHidden({}, values), 'subtle') as typeof values,
  };
}
