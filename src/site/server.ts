// Serves a site from memory, and tells its open pages when there is a newer one.

import { randomUUID } from 'node:crypto';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { unescape } from 'node:querystring';
import { gzipSync } from 'node:zlib';
import { lookup } from 'mrmime';
import { NOT_FOUND_PAGE, type Site, type SiteFiles, type Deferred } from './files.ts';
import { noticePage } from './notice-page.ts';

export interface Preview {
  handle(request: IncomingMessage, response: ServerResponse): void;
  /** Shows the site that `render` makes, or its error. Resolves to whether it made one. */
  update(render: (scripts: string[]) => Promise<Site>): Promise<boolean>;
}

/** One version of the site, as far as it has been asked for. */
interface Build {
  id: string;
  files: SiteFiles;
  gzipped: Map<string, Buffer>;
  deferred: Deferred[];
  /** For each batch that was asked for: why it could not be made, if it could not. */
  made: Map<Deferred, Promise<string | undefined>>;
  /** Why there is no site at all. */
  failure?: string;
}

/** A page of another site can point a name of its own at loopback. It gets nothing. */
const LOOPBACK_HOST = /^(localhost|127\.0\.0\.1|\[::1\])(:\d+)?$/i;
const scriptOf = (build: string): string => `reload.js?build=${build}`;

function buildOf(id: string, files: SiteFiles, deferred: Deferred[] = []): Build {
  return { id, files, gzipped: new Map(), deferred: [...deferred], made: new Map() };
}

/** `always` holds files that are there even when no build has succeeded. `report` hears of each failure. */
export function createPreview(always: SiteFiles, report: (failure: string) => void): Preview {
  const listeners = new Set<ServerResponse>();
  let latest = buildOf('', always);
  let working: Promise<unknown> = Promise.resolve();

  /** Jobs share one thread and one Python interpreter, so they take turns. Resolves to the job's failure. */
  function inTurn(job: () => Promise<void>): Promise<string | undefined> {
    const done = working.then(job).then(
      () => undefined,
      ({ message }: Error) => {
        report(message);
        return message;
      },
    );
    working = done;
    return done;
  }

  /** Makes each batch of deferred files that has this path. Resolves to the failure of one. */
  async function make(path: string, { files, deferred, made }: Build): Promise<string | undefined> {
    async function add(batch: Deferred): Promise<void> {
      const site = await batch.render();
      for (const [name, content] of site.files) files.set(name, content);
      deferred.push(...(site.deferred ?? []));
    }
    // The list grows on the way.
    for (const batch of deferred) {
      if (!batch.prefixes.some((start) => path.startsWith(start))) continue;
      if (!made.has(batch))
        made.set(
          batch,
          inTurn(() => add(batch)),
        );
      const failure = await made.get(batch);
      if (failure !== undefined) return failure;
    }
  }

  function listen(response: ServerResponse): void {
    listeners.add(response.on('close', () => listeners.delete(response)));
    response.writeHead(200, { 'Content-Type': 'text/event-stream' });
    response.write(`data: ${latest.id}\n\n`);
  }

  async function answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    if (!LOOPBACK_HOST.test(request.headers.host ?? '')) {
      return void response.writeHead(403).end('Open this server as localhost or 127.0.0.1.');
    }
    response.setHeader('Access-Control-Allow-Origin', '*').setHeader('Cache-Control', 'no-cache');
    const [, pathname, query] = /^\/?([^?]*)(.*)$/s.exec(request.url!)!;
    const path = unescape(pathname).replace(/(^|\/)$/, '$1index.html');
    if (path === 'builds') return listen(response);

    const build = latest;
    const { id, files } = build;
    const failure = (await make(path, build)) ?? (await make(`${path}/index.html`, build));
    const cause = path.endsWith('index.html') ? (build.failure ?? failure) : failure;
    if (cause !== undefined) {
      // An error quotes the author's files, so unlike the site it is not for other origins to read.
      response.removeHeader('Access-Control-Allow-Origin');
      return sendPage(response, 500, noticePage('The course cannot be built', cause, scriptOf(id)));
    }
    if (files.has(path)) return sendFile(path, build, request, response);
    if (files.has(`${path}/index.html`)) {
      return void response.writeHead(302, { Location: `/${pathname}/${query}` }).end();
    }
    const page = build.failure === undefined ? files.get(NOT_FOUND_PAGE) : undefined;
    sendPage(response, 404, page ?? noticePage('There is no such page', path, scriptOf(id)));
  }

  return {
    handle: (request, response) => void answer(request, response),

    async update(render) {
      const id = randomUUID();
      const failure = await inTurn(async () => {
        const { files, deferred } = await render([scriptOf(id)]);
        latest = buildOf(id, new Map([...always, ...files]), deferred);
      });
      // A figure that is embedded elsewhere goes on with the last good files.
      if (failure !== undefined) latest = { ...latest, id, failure };
      for (const listener of listeners) listener.write(`data: ${id}\n\n`);
      return failure === undefined;
    },
  };
}

function sendPage(response: ServerResponse, status: number, page: string | Buffer): void {
  response.writeHead(status, { 'Content-Type': 'text/html; charset=utf-8' }).end(page);
}

function sendFile(
  path: string,
  { id, files, gzipped }: Build,
  { headers }: IncomingMessage,
  response: ServerResponse,
): void {
  const type = lookup(path) ?? 'application/octet-stream';
  const isText = /^text\/|json|xml/.test(type);
  const tag = `W/"${id}"`;
  response.setHeader('Content-Type', isText ? `${type}; charset=utf-8` : type);
  response.setHeader('Vary', 'Accept-Encoding').setHeader('ETag', tag);
  if (headers['if-none-match'] === tag) return void response.writeHead(304).end();
  const content = files.get(path)!;
  if (!isText || !headers['accept-encoding']?.includes('gzip')) return void response.end(content);
  if (!gzipped.has(path)) gzipped.set(path, gzipSync(content));
  response.setHeader('Content-Encoding', 'gzip').end(gzipped.get(path));
}
