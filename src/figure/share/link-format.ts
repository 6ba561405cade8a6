// A link is `#v1=` and then this payload as JSON, deflated, in base64url. The checksum of the
// deflate format is what tells a link that was cut short from a whole one.

import type { BlockProgram } from '../../lesson/post/blocks.ts';
import type { Breakpoint, Place } from '../api.ts';

export const LINK_VERSION = 1;

export type LinkFault = 'damaged' | 'newer' | 'too_large';

export class LinkError extends Error {
  readonly fault: LinkFault;

  constructor(fault: LinkFault) {
    super(`The link cannot be used: ${fault}.`);
    this.fault = fault;
  }
}

export const LINK = /^#v(\d+)=(.*)$/;

/** Tells a link to a place from the name of a heading. */
export function isLink(hash: string): boolean {
  return LINK.test(hash);
}

export interface LinkedBreakpoint extends Breakpoint {
  /** The text of its line, which finds the line again after the code has changed. */
  text?: string;
}

/** In the JSON, each of the reader's own files is in base64url. */
export interface LinkPayload extends Omit<Place, 'ownEdits' | 'givenPlan'> {
  breakpoints?: LinkedBreakpoint[];
  /** The program itself, where it is in no course. */
  program?: BlockProgram;
}

export type Sources = Record<string, { text: string }>;

/** The trimmed lines of a file as the reader sees it, or none if there is no such file. */
export function linesOf(file: string, sources: Sources, edits: Place['edits'] = {}): string[] {
  const paths = [...Object.keys(sources), ...Object.keys(edits)];
  const path = paths.includes(file) ? file : paths.find((name) => name.endsWith(`/${file}`));
  if (path === undefined) return [];
  const text = Object.hasOwn(edits, path) ? edits[path] : sources[path].text;
  return text?.split('\n').map((line) => line.trim()) ?? [];
}
