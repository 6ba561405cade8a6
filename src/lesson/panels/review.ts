// Finds the names in a scenario's `focus` and `watch` that mean nothing in a run.

import { functionOf, routeOf, siteOf } from '../../replay/route.ts';
import type { Trace } from '../../trace/trace.ts';
import type { Language } from '../../trace/words.ts';
import { itemOf } from '../post/items.ts';
import { pathsOf } from './paths.ts';
import { namesByFunction } from './variables.ts';
import { isPathOf, ownersOf, viewsFor } from './watch.ts';

export type Complaint = Record<Language, string>;

const MOST_CHOICES = 12;

function choices(names: string[]): Complaint {
  const all = [...new Set(names)];
  const shown = [...all.slice(0, MOST_CHOICES), ...(all.length > MOST_CHOICES ? ['…'] : [])];
  if (shown.length === 0) return { en: '', zh: '' };
  return { en: ` Choose from: ${shown.join(', ')}.`, zh: `可选：${shown.join('、')}。` };
}

export function calledFunctions(trace: Trace): string[] {
  const sites = [...new Set(trace.steps.site)].map((site) => trace.steps.sites[site]);
  return sites.map((site) => functionOf(trace, site).name).filter(Boolean);
}

export function focusComplaint(focus: string, trace: Trace): Complaint | undefined {
  const { start, final } = routeOf(trace, focus);
  if (start < final && functionOf(trace, siteOf(trace, start)).name === focus) return undefined;
  const { en, zh } = choices(calledFunctions(trace));
  return {
    en: `focus: the program never calls a function “${focus}”.${en}`,
    zh: `focus：程序从未调用过名为“${focus}”的函数。${zh}`,
  };
}

export function watchComplaint(watched: string, trace: Trace): Complaint | undefined {
  const { name, detail: view } = itemOf(watched);
  const isPath = isPathOf(trace, name);
  if (!isPath && ownersOf(trace, name).length === 0) {
    const variables = [...namesByFunction(trace).values()].flatMap((names) => [...names]);
    const paths = pathsOf(trace).map((path) => path.replace(/^\.\.\//, '/'));
    // Those that look alike come first, and then those of the kind that was meant.
    const near = (one: string): number => Number(one.includes(name) || one[0] === name[0]);
    const all = /[./]/.test(name) ? [...paths, ...variables] : [...variables, ...paths];
    const { en, zh } = choices(all.toSorted((a, b) => near(b) - near(a)));
    return {
      en: `watch: the program has no variable or path “${name}”.${en}`,
      zh: `watch：程序里没有“${name}”这个变量或路径。${zh}`,
    };
  }
  const fitting = viewsFor(isPath);
  if (view === undefined || fitting.includes(view)) return undefined;
  const { en, zh } = choices(fitting);
  return {
    en: `watch: “${view}” is no view for “${name}”.${en}`,
    zh: `watch：“${view}”不是能显示“${name}”的视图。${zh}`,
  };
}
