// Which figures share a reader's saved edits.

import type { EditingOptions } from '../../figure/api.ts';
import { CHALLENGE } from '../../lesson/built.ts';
import { programIn } from './code-blocks.ts';

const TELLING_APART = ['lesson', 'src', 'scenario', 'plan', 'at', 'step', 'link'];

/** What the author wrote to get this figure. */
export function identityOf(element: Element): string {
  const blocks = element.getAttribute('lesson') ? undefined : programIn(element)?.blocks;
  return JSON.stringify([...TELLING_APART.map((name) => element.getAttribute(name)), blocks]);
}

/** How many figures before it in its page were written just the same. */
function twinsBefore(element: Element): number {
  const all = [...(element.getRootNode() as ParentNode).querySelectorAll(element.localName)];
  const identity = identityOf(element);
  return all.slice(0, all.indexOf(element)).filter((it) => identityOf(it) === identity).length;
}

/**
 * A lesson's own pages share their edits, in every language, and so do the answers to its challenge.
 * Any other figure keeps its own. `lessonPath` is empty for code blocks.
 */
export function storageKeysOf(
  element: Element,
  lessonPath: string,
): Pick<EditingOptions, 'storageKey' | 'formerKey'> {
  const [scenario, at] = ['scenario', 'at'].map((name) => element.getAttribute(name));
  const isPrimary = element.hasAttribute('primary');
  const isIframePage = isPrimary && /\/embed\/(index\.html)?$/.test(location.pathname);
  if (isIframePage) return { storageKey: JSON.stringify([lessonPath, location.href]) };
  if (lessonPath && (isPrimary || scenario === CHALLENGE)) return { storageKey: lessonPath };
  const page = [lessonPath, location.pathname];
  return {
    storageKey: JSON.stringify([...page, identityOf(element), twinsBefore(element)]),
    formerKey: JSON.stringify([...page, scenario, at]),
  };
}
