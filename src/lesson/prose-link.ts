// A link in prose that moves the figure: `#scenario=blocked&at=throw+stillBlocked`.

export const LINK_FIELDS = ['scenario', 'at', 'plan'] as const;

export type LinkedPlace = Partial<Record<(typeof LINK_FIELDS)[number], string>>;

/** Nothing if the link is of another kind. */
export function placeOfLink(href: string): LinkedPlace | undefined {
  if (!href.startsWith('#')) return undefined;
  const entries = [...new URLSearchParams(href.slice(1))];
  const isKnown = ([name]: string[]): boolean => LINK_FIELDS.some((field) => field === name);
  return entries.length > 0 && entries.every(isKnown) ? Object.fromEntries(entries) : undefined;
}
