// Reads the element's attributes. An empty one counts as absent.

import type { Breakpoint, Figure, Place } from '../../figure/api.ts';
import { languageOf } from '../language.ts';
import { Failure } from './failures.ts';

/** `12, save.ts:30`. Throws the first item that is neither form. */
function parseBreakpoints(list: string): Breakpoint[] {
  const items = list.split(/[,，]/).map((item) => item.trim());
  return items.filter(Boolean).map((item) => {
    const [, file, line] = /^(?:(.*\S)\s*:\s*)?([1-9]\d*)$/.exec(item) ?? [];
    if (!line) throw new Failure({ kind: 'bad_breakpoint', item });
    return file ? { file, line: Number(line) } : { line: Number(line) };
  });
}

export function writtenPlace(element: Element): Place {
  const read = (name: string): string | undefined => element.getAttribute(name) || undefined;
  const step = Number.parseInt(read('step') ?? '');
  return {
    scenario: read('scenario'),
    plan: read('plan'),
    at: read('at'),
    step: Number.isNaN(step) ? undefined : step,
    breakpoints: parseBreakpoints(read('breakpoints') ?? ''),
  };
}

export function appearanceOf(element: Element): Pick<Figure, 'language' | 'theme' | 'compact'> {
  const theme = element.getAttribute('theme');
  return {
    language: languageOf(element),
    theme: theme === 'light' || theme === 'dark' ? theme : 'auto',
    compact: element.hasAttribute('compact'),
  };
}
