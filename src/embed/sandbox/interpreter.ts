// Downloads Python's interpreter from the course's site, once for the page, and shows how far it is.

import { EngineError } from '../../trace/problem.ts';
import { languageOf } from '../cover.ts';
import { interpreterFiles } from '../engine-urls.ts';

type Files = Record<string, Blob>;

const WORDS = {
  en: 'Loading Python',
  zh: '正在加载 Python',
};

const bars = new Set<HTMLProgressElement>();
let download: Promise<Files> | undefined;
let received = 0;

async function fetchFile({ url, size }: { url: URL; size: number }): Promise<Blob> {
  const counting = new TransformStream<Uint8Array, Uint8Array>({
    transform(piece, stream) {
      received += piece.length;
      for (const bar of bars) bar.value = received;
      stream.enqueue(piece);
    },
  });
  const file = await fetch(url)
    .then((response) => new Response(response.body?.pipeThrough(counting)).blob())
    .catch(() => undefined);
  // The status cannot tell: hosts answer a missing file with a page, or with no CORS header.
  if (file?.size === size) return file;
  const message = `Could not download Python from ${url}. A site has it only if it has a Python lesson, or its build asked for Python.`;
  throw new EngineError('sandbox', message);
}

async function fetchAll(): Promise<Files> {
  received = 0;
  try {
    const files = interpreterFiles.map(async (file) => [file.name, await fetchFile(file)]);
    return Object.fromEntries(await Promise.all(files));
  } catch (thrown) {
    download = undefined;
    throw thrown;
  }
}

/** Shows its progress in `root` until `use` has settled, since starting it takes a while too. */
export async function withInterpreter<T>(
  root: ShadowRoot,
  use: (files: Files) => Promise<T>,
): Promise<T> {
  const [note, label] = [document.createElement('div'), document.createElement('label')];
  const bar = document.createElement('progress');
  bar.max = interpreterFiles.reduce((sum, { size }) => sum + size, 0);
  bar.value = received;
  label.append(WORDS[languageOf(root.host as HTMLElement)], bar);
  note.className = 'load-progress';
  note.role = 'status';
  note.append(label);
  root.prepend(note);
  bars.add(bar);
  try {
    const files = await (download ??= fetchAll());
    bar.removeAttribute('value');
    return await use(files);
  } finally {
    bars.delete(bar);
    note.remove();
  }
}
