// Serves a site from memory, and tells its open pages when there is a newer one.

import { randomUUID } from 'node:crypto';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { unescape } from 'node:querystring';
import { gzipSync } from 'node:zlib';
import { lookup } from 'mrmime';
import type { SiteFiles } from './files.ts';
import { noticePage } from './notice-page.ts';

export interface Preview {
  handle(request: IncomingMessage, response: ServerResponse): void;
  /** Shows the site that `render` makes, or its error. Resolves to that error's message. */
  update(render: (scripts: string[]) => Promise<SiteFiles>): Promise<string | undefined>;
}

/** A page of another site can point a name of its own at loopback. It gets nothing. */
const LOOPBACK_HOST = /^(localhost|127\.0\.0\.1|\[::1\])(:\d+)?$/i;
const scriptOf = (build: string): string => `reload.js?build=${build}`;

/** `always` holds files that are there even when no build has succeeded. */
export function createPreview(always: SiteFiles): Preview {
  const listeners = new Set<ServerResponse>();
  const gzipped = new Map<string, Buffer>();
  let files = always;
  let build = '';
  let failure: string | undefined;

  function listen(response: ServerResponse): void {
    listeners.add(response.on('close', () => listeners.delete(response)));
    response.writeHead(200, { 'Content-Type': 'text/event-stream' }).write(`data: ${build}\n\n`);
  }

  function sendFile(path: string, request: IncomingMessage, response: ServerResponse): void {
    const type = lookup(path) ?? 'application/octet-stream';
    const isText = /^text\/|json|xml/.test(type);
    response.setHeader('Content-Type', isText ? `${type}; charset=utf-8` : type);
    response.setHeader('Vary', 'Accept-Encoding').setHeader('ETag', `W/"${build}"`);
    if (request.headers['if-none-match'] === `W/"${build}"`)
      return void response.writeHead(304).end();
    const content = files.get(path)!;
    if (!isText || !request.headers['accept-encoding']?.includes('gzip'))
      return void response.end(content);
    if (!gzipped.has(path)) gzipped.set(path, gzipSync(content));
    response.setHeader('Content-Encoding', 'gzip').end(gzipped.get(path));
  }

  function sendNotice(response: ServerResponse, status: number, title: string, text: string): void {
    const notice = noticePage(title, text, scriptOf(build));
    response.writeHead(status, { 'Content-Type': 'text/html; charset=utf-8' }).end(notice);
  }

  return {
    handle(request, response) {
      if (!LOOPBACK_HOST.test(request.headers.host ?? '')) {
        return void response.writeHead(403).end('Open this server as localhost or 127.0.0.1.');
      }
      response.setHeader('Access-Control-Allow-Origin', '*').setHeader('Cache-Control', 'no-cache');
      const [, pathname, query] = /^\/?([^?]*)(.*)$/s.exec(request.url!)!;
      const path = unescape(pathname).replace(/(^|\/)$/, '$1index.html');
      if (path === 'builds') return listen(response);
      // An error quotes the author's files, so unlike the site it is not for other origins to read.
      if (failure !== undefined && path.endsWith('index.html')) {
        response.removeHeader('Access-Control-Allow-Origin');
        return sendNotice(response, 500, 'The course cannot be built', failure);
      }
      if (files.has(path)) return sendFile(path, request, response);
      if (!files.has(`${path}/index.html`))
        return sendNotice(response, 404, 'There is no such page', path);
      response.writeHead(302, { Location: `/${pathname}/${query}` }).end();
    },

    async update(render) {
      const next = randomUUID();
      try {
        files = new Map([...always, ...(await render([scriptOf(next)]))]);
        gzipped.clear();
        failure = undefined;
      } catch (error) {
        failure = (error as Error).message;
      }
      build = next;
      for (const listener of listeners) listener.write(`data: ${build}\n\n`);
      return failure;
    },
  };
}
