// The note that floats over a figure while it waits for Python: how far that is, and Cancel.

import { languageOf } from '../language.ts';
import { cancelled, pythonDownload } from './downloads.ts';

const WORDS = {
  en: { loading: 'Loading Python', cancel: 'Cancel' },
  zh: { loading: '正在加载 Python', cancel: '取消' },
};

/** Milliseconds between two looks at the download. The note appears with the first. */
const TICK = 100;

function create<Name extends keyof HTMLElementTagNameMap>(
  name: Name,
  properties: Partial<HTMLElementTagNameMap[Name]>,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Name] {
  const element = Object.assign(document.createElement(name), properties);
  element.append(...children);
  return element;
}

/**
 * Shows the note in `root` until `loading` settles. Cancel also stops the download, where `signal`
 * only ends this wait.
 */
export async function withProgress<T>(
  root: ShadowRoot,
  loading: Promise<T>,
  signal?: AbortSignal,
): Promise<T> {
  const leaving = Promise.withResolvers<never>();
  const leave = (): void => leaving.reject(cancelled());
  function cancel(): void {
    pythonDownload.stop.abort();
    leave();
  }
  if (signal?.aborted) leave();
  signal?.addEventListener('abort', leave);

  const words = WORDS[languageOf(root.host)];
  const bar = create('progress', { max: pythonDownload.size });
  const label = create('label', {}, words.loading, bar);
  const pill = create('div', {}, label, create('button', { onclick: cancel }, words.cancel));
  const note = create('div', { className: 'load-progress', role: 'status' }, pill);
  const ticking = setInterval(() => {
    // Starting the interpreter takes a while too, and nothing says how long.
    if (pythonDownload.received < bar.max) bar.value = pythonDownload.received;
    else bar.removeAttribute('value');
    if (!note.parentNode) root.prepend(note);
  }, TICK);
  try {
    return await Promise.race([leaving.promise, loading]);
  } finally {
    clearInterval(ticking);
    signal?.removeEventListener('abort', leave);
    if (note.matches(':focus-within')) root.querySelector<HTMLElement>('.figure')?.focus();
    note.remove();
  }
}
