// node:url, without the legacy parser.

import path from 'node:path';

function fileURLToPath(address: string | URL): string {
  const { protocol, pathname } = new URL(address);
  if (protocol === 'file:') return decodeURIComponent(pathname);
  const error = new TypeError('The URL must be of scheme file');
  throw Object.assign(error, { code: 'ERR_INVALID_URL_SCHEME' });
}

function pathToFileURL(file: string): URL {
  const location = path.resolve(file) + (/[^/]\/+$/.test(file) ? '/' : '');
  return new URL(`file://${location.replace(/[%\\?#\s]/g, encodeURIComponent)}`);
}

export default { URL, URLSearchParams, fileURLToPath, pathToFileURL };
