// A link in prose that moves the figure: `#scenario=blocked&at=throw+stillBlocked&show=run`.

import { LIMITS } from '../trace/limits.ts';

export const LINK_FIELDS = ['scenario', 'at', 'call', 'plan', 'step', 'show'] as const;

export interface LinkedPlace {
  scenario?: string;
  at?: string;
  call?: string;
  plan?: string;
  step?: number;
  /** Its subjects. */
  show?: string[];
}

export function subjectsIn(list: string): string[] {
  return list
    .split(/[,，]/)
    .map((name) => name.trim())
    .filter(Boolean);
}

/** Nothing if the link is of another kind. */
export function placeOfLink(href: string): LinkedPlace | undefined {
  if (!href.startsWith('#')) return undefined;
  const entries = [...new URLSearchParams(href.slice(1))];
  const isKnown = ([name]: string[]): boolean => LINK_FIELDS.some((field) => field === name);
  if (entries.length === 0 || !entries.every(isKnown)) return undefined;

  const { step, show, ...fields } = Object.fromEntries(entries);
  const place: LinkedPlace = show ? { ...fields, show: subjectsIn(show) } : fields;
  if (step === undefined) return place;
  // A figure takes any step past its last one as the end of the run.
  if (step === 'end') return { ...place, step: LIMITS.steps };
  return /^\d+$/.test(step) ? { ...place, step: Number(step) } : undefined;
}
