// Reads a place from a link. Anyone can write a link, so nothing in it is taken on trust.

import * as v from 'valibot';
import { BLOCK_OPTIONS } from '../../lesson/post/blocks.ts';
import { isRecord } from '../../replay/data.ts';
import { LIMITS } from '../../trace/limits.ts';
import type { Breakpoint, Place } from '../api.ts';
import { fromBase64 } from './base64.ts';
import { LINK, LINK_VERSION, LinkError, linesOf } from './link-format.ts';
import type { LinkPayload, Sources } from './link-format.ts';

const MOST_BREAKPOINTS = 1000;
const MOST_BLOCKS = 1000;
const PIECE = 1024;

async function unpack(bytes: Uint8Array<ArrayBuffer>): Promise<unknown> {
  let [offset, size] = [0, 0];
  // Fed in small pieces, so that a link that would unpack to gigabytes stops near the limit.
  const packed = new ReadableStream<BufferSource>({
    pull(stream) {
      if (offset < bytes.length) stream.enqueue(bytes.subarray(offset, (offset += PIECE)));
      else stream.close();
    },
  });
  const limit = new TransformStream<Uint8Array>({
    transform(chunk, stream) {
      size += chunk.length;
      if (size > LIMITS.link) throw new LinkError('too_large');
      stream.enqueue(chunk);
    },
  });
  const unpacked = packed.pipeThrough(new DecompressionStream('deflate')).pipeThrough(limit);
  // Browsers replace a stream's error with one of their own.
  return new Response(unpacked).json().catch(() => {
    throw new LinkError(size > LIMITS.link ? 'too_large' : 'damaged');
  });
}

const text = v.optional(v.string());
const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

/** The library's own record would drop a file with a name such as `constructor`. */
function byPath<T>(item: v.GenericSchema<unknown, T>): v.GenericSchema<unknown, Record<string, T>> {
  return v.pipe(
    v.custom<object>(isRecord),
    v.transform((record) => Object.entries(record)),
    v.array(v.tuple([v.string(), item])),
    v.transform((entries) => Object.fromEntries(entries)),
  );
}

const breakpoint = v.object({ file: text, line: count, text });
const block = v.object({ language: text, text: v.string() });
const payload: v.GenericSchema<unknown, LinkPayload> = v.pipe(
  // To the library a list is an object too.
  v.custom<object>(isRecord),
  v.object({
    scenario: text,
    trial: text,
    own: v.optional(
      v.object({
        operation: v.string(),
        args: v.array(v.string()),
        files: byPath(v.pipe(v.string(), v.transform(fromBase64))),
      }),
    ),
    plan: text,
    at: text,
    step: v.optional(count),
    stop: v.optional(
      v.object({ move: v.optional(count), process: count, within: v.optional(count) }),
    ),
    breakpoints: v.optional(v.pipe(v.array(breakpoint), v.maxLength(MOST_BREAKPOINTS))),
    edits: v.optional(byPath(v.nullable(v.string()))),
    program: v.optional(
      v.object({
        blocks: v.pipe(v.array(block), v.maxLength(MOST_BLOCKS)),
        ...v.entriesFromList(BLOCK_OPTIONS, text),
      }),
    ),
  }),
);

/** Rejects with a `LinkError`. */
export async function readLink(hash: string): Promise<LinkPayload> {
  const [, version, base64url = ''] = LINK.exec(hash) ?? [];
  if (Number(version) > LINK_VERSION) throw new LinkError('newer');
  try {
    return v.parse(payload, await unpack(fromBase64(base64url)));
  } catch (thrown) {
    throw thrown instanceof LinkError ? thrown : new LinkError('damaged');
  }
}

/** The link's place in a lesson. Each breakpoint moves to the nearest line that has its text. */
export function placeIn(link: LinkPayload, sources: Sources): Place {
  const breakpoints = link.breakpoints?.map(({ file, line, text }): Breakpoint => {
    if (file === undefined) return { line };
    let nearest = Infinity;
    linesOf(file, sources, link.edits).forEach((candidate, index) => {
      const nearer = Math.abs(index + 1 - line) < Math.abs(nearest - line);
      if (candidate === text && nearer) nearest = index + 1;
    });
    return { file, line: nearest === Infinity ? line : nearest };
  });
  return { ...link, breakpoints };
}
