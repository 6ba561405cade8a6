// WebAssembly for a process. The host's own promises would settle at a time of the host's choosing.

import { Buffer } from 'node:buffer';
import { lacking } from './lacking.ts';
import { standIn } from './stand-in.ts';
import type { System } from './system.ts';

const MOST_KEPT = 4;

/** A search starts a process thousands of times, and each compiles the same bytes. */
const compiled: [bytes: Buffer, module: WebAssembly.Module][] = [];

function moduleOf(source: BufferSource): WebAssembly.Module {
  const isView = ArrayBuffer.isView(source);
  if (!isView && !(source instanceof ArrayBuffer)) return new WebAssembly.Module(source);
  const bytes = isView
    ? Buffer.from(source.buffer, source.byteOffset, source.byteLength)
    : Buffer.from(source);
  const known = compiled.find(([kept]) => kept.equals(bytes))?.[1];
  if (known) return known;
  const module = new WebAssembly.Module(source);
  if (compiled.push([Buffer.from(bytes), module]) > MOST_KEPT) compiled.shift();
  return module;
}

export function createWebAssembly(system: System): object {
  return standIn(WebAssembly, {
    Module: new Proxy(WebAssembly.Module, { construct: (_, [source]) => moduleOf(source) }),
    compile: async (source: BufferSource) => moduleOf(source),
    async instantiate(source: BufferSource | WebAssembly.Module, imports?: WebAssembly.Imports) {
      if (source instanceof WebAssembly.Module) return new WebAssembly.Instance(source, imports);
      const module = moduleOf(source);
      return { module, instance: new WebAssembly.Instance(module, imports) };
    },
    compileStreaming: lacking(system, 'WebAssembly.compileStreaming'),
    instantiateStreaming: lacking(system, 'WebAssembly.instantiateStreaming'),
  });
}
