// Reads and replaces a workspace's text files.

import { mkdir, open, readFile, stat, unlink } from 'node:fs/promises';
import { basename, dirname } from 'node:path';
import { ignore } from '../tasks/errors.ts';
import { temporaryFile } from '../tasks/folder.ts';
import { keepMode } from '../tasks/mode.ts';
import { rename } from '../tasks/rename.ts';

const MAX_BYTES = 100_000;

/** Keeps a byte order mark, so that an edit does not lose it. */
const UTF8 = new TextDecoder('utf-8', { fatal: true, ignoreBOM: true });

export async function readText(file: string): Promise<string> {
  const stats = await stat(file);
  if (!stats.isFile()) throw notPlain(file);
  checkSize(file, stats.size);
  const bytes = await readFile(file);
  try {
    return UTF8.decode(bytes);
  } catch {
    throw new Error(`${basename(file)} is not UTF-8 text.`);
  }
}

/** As with the board, a failed write leaves the old file whole. */
export async function replaceText(
  file: string,
  text: string,
): Promise<void> {
  checkSize(file, Buffer.byteLength(text));
  const old = await stat(file).catch(ignore);
  if (old && !old.isFile()) throw notPlain(file);
  await mkdir(dirname(file), { recursive: true });
  const temporary = temporaryFile(dirname(file));
  const mode = old ? old.mode & 0o777 : undefined;
  const handle = await open(temporary, 'wx', mode);
  try {
    try {
      await keepMode(handle, mode);
      await handle.writeFile(text);
      await handle.sync();
    } finally {
      await handle.close();
    }
    await rename(temporary, file);
  } catch (error) {
    await unlink(temporary).catch(ignore);
    throw error;
  }
}

function checkSize(file: string, bytes: number): void {
  if (bytes <= MAX_BYTES) return;
  throw new Error(
    `${basename(file)} comes to ${bytes} bytes. ` +
      `The limit is ${MAX_BYTES}.`,
  );
}

function notPlain(file: string): Error {
  return new Error(`${basename(file)} is not a plain file.`);
}
