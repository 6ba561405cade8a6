// Short excerpts of several texts that show how they differ.

import { leavesOf, parseData } from './data.ts';
import { escapeControls } from './printable.ts';
import { commonLength } from './text-changes.ts';
import { shorten } from './values.ts';

const LONGEST = 80;
const CONTEXT = 16;
const MOST_FIELDS = 3;

function oneLine(text: string): string {
  return escapeControls(text.trim().replace(/\s*\n\s*/g, ' ⏎ '));
}

/** For each text that is a JSON object or list, its fields that some other one lacks or has otherwise. */
function differingFields(texts: string[]): (string | undefined)[] {
  const all = texts
    .map(parseData)
    .map((data) => (data instanceof Object ? leavesOf(data) : undefined));
  const known = all.filter((leaves) => leaves !== undefined);
  return all.map((leaves) => {
    const own = [...(leaves ?? [])].filter(([path, value]) =>
      known.some((other) => other.get(path) !== value),
    );
    const listed = own.slice(0, MOST_FIELDS).map(([path, value]) => `${path}: ${shorten(value)}`);
    return [...listed, ...(own.length > MOST_FIELDS ? ['…'] : [])].join(', ') || undefined;
  });
}

/** An excerpt that starts just before the text first differs from the most similar of the others. */
function around(text: string, others: string[]): string {
  const parting = Math.max(0, ...others.map((other) => commonLength(text, other)));
  const from = parting < LONGEST - CONTEXT ? 0 : parting - CONTEXT;
  const rest = text.slice(from, from + 2 * LONGEST).replace(/^[\udc00-\udfff]/, '');
  return `${from > 0 ? '…' : ''}${shorten(oneLine(rest), LONGEST)}`;
}

/**
 * An excerpt for each distinct text, and no two alike. `describe` gives a text's own description,
 * which is used wherever it tells the text from the others.
 */
export function excerptsOf(
  all: string[],
  describe?: (text: string) => string | undefined,
): Map<string, string> {
  const texts = [...new Set(all)];
  const whole = texts.map((text) =>
    text.length <= LONGEST ? oneLine(text.replace(/\n(\s+|(?=[\]}]))/g, ' ')) : undefined,
  );
  const ways = [
    () => texts.map((text) => describe?.(text)),
    () => whole,
    () => differingFields(texts),
    () =>
      texts.map((text) =>
        around(
          text,
          texts.filter((other) => other !== text),
        ),
      ),
    // What is left differs only in white space.
    () => texts.map((text) => JSON.stringify(text.slice(-LONGEST))),
    () => texts.map((text, index) => `${around(text, [])} (${index + 1})`),
  ];
  const excerpts = new Map<string, string>();
  const taken = new Set<string>();
  for (const way of ways) {
    if (excerpts.size === texts.length) break;
    const tried = way();
    tried.forEach((excerpt, index) => {
      if (excerpt === undefined || excerpts.has(texts[index]) || taken.has(excerpt)) return;
      if (tried.indexOf(excerpt) !== tried.lastIndexOf(excerpt)) return;
      excerpts.set(texts[index], excerpt);
      taken.add(excerpt);
    });
  }
  return excerpts;
}
