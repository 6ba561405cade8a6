// `stepboard serve`: serves a course on loopback, and builds it again whenever a file changes.

import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { loadCourse } from '../lesson/course.ts';
import { shortPath } from '../lesson/mistakes.ts';
import { createReader, type Reader } from '../lesson/reader.ts';
import { filesIn } from '../site/files.ts';
import { createPreview } from '../site/server.ts';
import { renderSite } from '../site/site.ts';
import { BUILT_IN_COURSE, DIST } from './package.ts';

const HOST = '127.0.0.1';
const USUAL_PORT = 4180;
/** Polling sees a file whose folder is not there yet, and works on every kind of mount. */
const POLL_MILLISECONDS = 200;

export async function serve(directory = BUILT_IN_COURSE, port?: number): Promise<never> {
  if (!createReader().names(directory)) {
    throw new Error(`There is no folder ${directory}. Start a course with "stepboard new".`);
  }
  const preview = createPreview(
    new Map(['pages', 'preview'].flatMap((folder) => filesIn(join(DIST, folder)))),
  );

  async function rebuild(success?: string): Promise<Reader> {
    const reader = createReader();
    const failure = await preview.update((scripts) =>
      renderSite(loadCourse(directory, reader), DIST, console.error, scripts),
    );
    if (failure !== undefined) console.error(`${failure}\n`);
    else if (success) console.log(success);
    return reader;
  }

  let reader = await rebuild();
  const address = await listen(createServer(preview.handle), port);
  console.log(`Serving ${shortPath(directory)} at ${address}\nPress Ctrl+C to stop.`);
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
