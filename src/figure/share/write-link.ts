// Writes a place as the hash of a link.

import { LIMITS } from '../../trace/limits.ts';
import type { Place } from '../api.ts';
import { LINK_VERSION, linesOf, type LinkPayload, type Sources } from './link-format.ts';

/** Nothing, if the place is too large for a link. */
export async function writeLink(place: Place, sources: Sources): Promise<string | undefined> {
  const breakpoints = place.breakpoints?.map(({ file, line }) => ({
    file,
    line,
    text: file === undefined ? undefined : linesOf(file, sources, place.edits)[line - 1],
  }));
  const json = new Blob([JSON.stringify({ ...place, breakpoints } satisfies LinkPayload)]);
  if (json.size > LIMITS.link) return undefined;
  const packed = json.stream().pipeThrough(new CompressionStream('deflate'));
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  const base64url = base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
  return `#v${LINK_VERSION}=${base64url}`;
}
