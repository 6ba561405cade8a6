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

function figuresBeside(element: Element): Element[] {
  return [...(element.getRootNode() as ParentNode).querySelectorAll(element.localName)];
}

/** How many figures before it in its page were written just the same. */
function twinsBefore(element: Element): number {
  const all = figuresBeside(element);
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
): Omit<EditingOptions, 'openSandbox'> {
  const [scenario, at] = ['scenario', 'at'].map((name) => element.getAttribute(name));
  const isPrimary = element.hasAttribute('primary');
  const isIframePage = isPrimary && /\/embed\/(index\.html)?$/.test(location.pathname);
  if (isIframePage) return { storageKey: JSON.stringify([lessonPath, location.href]) };
  if (lessonPath && (isPrimary || scenario === CHALLENGE)) return { storageKey: lessonPath };
  const page = [lessonPath, location.pathname];
  /** How the keys of this page begin that go on with those parts. */
  const start = (...parts: string[]): string =>
    `${JSON.stringify([...page, ...parts]).slice(0, -1)},`;
  return {
    storageKey: JSON.stringify([...page, identityOf(element), twinsBefore(element)]),
    formerKey: JSON.stringify([...page, scenario, at]),
    isAbandoned: (key) =>
      key.startsWith(start()) &&
      !figuresBeside(element).some((figure) => key.startsWith(start(identityOf(figure)))),
  };
}
