// A sandbox can fetch nothing, so the page downloads its files, once for all figures.

import { once } from '../../trace/once.ts';
import { EngineError } from '../../trace/problem.ts';
import {
  builtinUrls,
  interpreterFiles,
  sandboxUrls,
  type SandboxKind,
} from '../engines/engine-urls.ts';
import type { EngineDownload } from '../handover.ts';
import { scriptAt } from '../script-at.ts';
import { blockedBy } from './blocked.ts';

const begun = new Map<string, EngineDownload['script']>();

/** Goes on with the loader's download. That of an older loader has another URL, and is left. */
export function takeOver({ url, script }: EngineDownload): void {
  begun.set(url, script);
}

/** The script that a sandbox's worker runs. */
export const engineScript = once(async (kind: SandboxKind): Promise<Blob> => {
  const url = sandboxUrls(kind).engine;
  const script = (await begun.get(url)) ?? (await scriptAt(url));
  if (script) return script;
  throw kind === 'python' ? noPython(url) : noDownload(url);
});

const builtinText = once(async (url: string): Promise<string> => {
  const response = await fetch(url).catch(() => undefined);
  const isJson = response?.headers.get('Content-Type')?.includes('json');
  const text = isJson && (await response!.text().catch(() => undefined));
  if (text) return text;
  throw blockedBy('sandbox_missing', url);
});

/** Code in a sandbox can ask for any number, but it gets only the files of this list. */
export async function builtinFile(file: number): Promise<string> {
  const url = builtinUrls.find((_, index) => index === file);
  if (!url) throw new EngineError('sandbox', 'The sandbox asked for a file that it may not have.');
  return builtinText(url);
}

function noDownload(url: string): EngineError {
  return new EngineError('download', `Could not download ${url}.`, { file: url });
}

function noPython(url: string): EngineError {
  const detail = { reason: 'no_python', subject: url } as const;
  const hint = 'A site has Python only if it has a Python lesson, or its build asked for it.';
  return new EngineError('no_python', `Could not download ${url}. Check the connection. ${hint}`, {
    detail,
  });
}

export function cancelled(): EngineError {
  return new EngineError('cancelled', 'The wait for Python was cancelled.');
}

/** The latest download of Python's interpreter. Sizes are in bytes. */
export const pythonDownload = {
  size: interpreterFiles.reduce((sum, { size }) => sum + size, 0),
  received: 0,
  stop: new AbortController(),
};

async function interpreterFile(url: string, size: number, signal: AbortSignal): Promise<Blob> {
  const counting = new TransformStream<Uint8Array, Uint8Array>({
    transform(piece, stream) {
      pythonDownload.received += piece.length;
      stream.enqueue(piece);
    },
  });
  const file = await fetch(url, { signal })
    .then((response) => new Response(response.body?.pipeThrough(counting)).blob())
    .catch(() => undefined);
  if (file?.size === size) return file;
  throw signal.aborted ? cancelled() : noPython(url);
}

/** The interpreter's files, by name. */
export const interpreter = once(async (): Promise<Record<string, Blob>> => {
  // What is left of a download that failed would be counted too.
  pythonDownload.stop.abort();
  const { signal } = (pythonDownload.stop = new AbortController());
  pythonDownload.received = 0;
  const files = interpreterFiles.map(async ({ name, url, size }) => [
    name,
    await interpreterFile(url, size, signal),
  ]);
  return Object.fromEntries(await Promise.all(files));
});
