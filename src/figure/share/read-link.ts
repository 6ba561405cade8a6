// Reads a place from a link. Anyone can write a link, so nothing in it is taken on trust.

import { LIMITS } from '../../trace/limits.ts';
import type { Breakpoint, Place } from '../api.ts';
import {
  LINK,
  LINK_VERSION,
  LinkError,
  linesOf,
  type LinkPayload,
  type Sources,
} from './link-format.ts';

const MOST_BREAKPOINTS = 1000;

async function unpack(base64url: string): Promise<unknown> {
  const binary = atob(base64url.replaceAll('-', '+').replaceAll('_', '/'));
  let [offset, size] = [0, 0];
  // Fed in small pieces, so that a link that would unpack to gigabytes stops near the limit.
  const packed = new ReadableStream<BufferSource>({
    pull(stream) {
      const piece = binary.slice(offset, (offset += 1024));
      if (piece) stream.enqueue(Uint8Array.from(piece, (byte) => byte.charCodeAt(0)));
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

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);
const isText = (value: unknown): boolean => value === undefined || typeof value === 'string';
const isCount = (value: unknown): boolean => Number.isSafeInteger(value) && Number(value) >= 0;

function isPayload(value: unknown): value is LinkPayload {
  if (!isRecord(value)) return false;
  const { scenario, plan, at, step = 0, breakpoints = [], edits = {} } = value;
  return (
    [scenario, plan, at].every(isText) &&
    isCount(step) &&
    Array.isArray(breakpoints) &&
    breakpoints.length <= MOST_BREAKPOINTS &&
    breakpoints.every(
      (item) => isRecord(item) && isCount(item.line) && isText(item.file) && isText(item.text),
    ) &&
    isRecord(edits) &&
    Object.values(edits).every(isText)
  );
}

/** Moves each breakpoint to the nearest line that still has its text. */
function findBreakpoints(payload: LinkPayload, sources: Sources): Breakpoint[] | undefined {
  return payload.breakpoints?.map(({ file, line, text }) => {
    if (file === undefined) return { line };
    let nearest = Infinity;
    linesOf(file, sources, payload.edits).forEach((candidate, index) => {
      const nearer = Math.abs(index + 1 - line) < Math.abs(nearest - line);
      if (candidate === text && nearer) nearest = index + 1;
    });
    return { file, line: nearest === Infinity ? line : nearest };
  });
}

/** Rejects with a `LinkError`. */
export async function readLink(hash: string, sources: Sources): Promise<Place> {
  const [, version, base64url = ''] = LINK.exec(hash) ?? [];
  if (Number(version) > LINK_VERSION) throw new LinkError('newer');
  const payload = await unpack(base64url).catch((thrown: unknown) => {
    throw thrown instanceof LinkError ? thrown : new LinkError('damaged');
  });
  if (!isPayload(payload)) throw new LinkError('damaged');
  const { scenario, plan, at, step, edits } = payload;
  return { scenario, plan, at, step, edits, breakpoints: findBreakpoints(payload, sources) };
}
