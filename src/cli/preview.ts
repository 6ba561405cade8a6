// Serves pages on loopback, and makes them again whenever a file that they were made from changes.

import { once } from 'node:events';
import { createServer, type IncomingMessage, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { shortPath } from '../lesson/mistakes.ts';
import { createReader, type Reader } from '../lesson/load/reader.ts';
import { filesIn, type Site } from '../site/files.ts';
import { createPreview } from '../site/server.ts';
import { DIST } from './package.ts';

const HOST = '127.0.0.1';
const USUAL_PORT = 4180;
/** Polling sees a file whose folder is not there yet, and works on every kind of mount. */
const POLL_MILLISECONDS = 200;

/** It reads all its input through `reader`, and each of its pages loads `scripts`. */
type Render = (reader: Reader, scripts: string[]) => Promise<Site>;

interface Serving {
  port?: number;
  /** Answer no page but its own. A course's figures, by contrast, are there to be embedded. */
  isPrivate?: boolean;
}

/** A link from anywhere may open it in a tab of its own, which the linking page cannot read. */
function isFromElsewhere({ headers }: IncomingMessage): boolean {
  if (headers.origin !== undefined) return headers.origin !== `http://${headers.host}`;
  const isForeign = /^(cross|same)-site$/.test(headers['sec-fetch-site'] ?? '');
  return isForeign && headers['sec-fetch-dest'] !== 'document';
}

/** `subject` is the file or folder that the user named. */
export async function keepServing(
  subject: string,
  render: Render,
  { port, isPrivate }: Serving,
): Promise<never> {
  const preview = createPreview(
    new Map(['pages', 'preview'].flatMap((folder) => filesIn(join(DIST, folder)))),
    (failure) => console.error(`${failure}\n`),
  );

  async function rebuild(success?: string): Promise<Reader> {
    const reader = createReader();
    const isBuilt = await preview.update((scripts) => render(reader, scripts));
    if (isBuilt && success) console.log(success);
    return reader;
  }

  let reader = await rebuild();
  const server = createServer((request, response) => {
    if (isPrivate && isFromElsewhere(request))
      response.writeHead(403).end('Only its own page may ask.');
    else preview.handle(request, response);
  });
  const address = await listen(server, port);
  console.log(`Serving ${shortPath(subject)} at ${address}\nPress Ctrl+C to stop.`);
  for (;;) {
    await setTimeout(POLL_MILLISECONDS);
    if (reader.isStale()) reader = await rebuild('Built again.');
  }
}

async function listen(server: Server, port: number | undefined): Promise<string> {
  try {
    await once(server.listen(port ?? USUAL_PORT, HOST), 'listening');
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EADDRINUSE') throw error;
    if (port === undefined) return listen(server, 0);
    throw new Error(`Port ${port} is in use. Choose another, or --port 0 for any.`, {
      cause: error,
    });
  }
  return `http://${HOST}:${(server.address() as AddressInfo).port}/`;
}
