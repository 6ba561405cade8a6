// The player's own files, which every site has and which can also be hosted alone.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  PYODIDE_FILES,
  PYODIDE_ON_SITE,
  pyodideFolder,
  PYTHON_FOLDER,
} from '../python/installed.ts';
import { filesIn, type SiteFiles } from './files.ts';
import { html } from './html.ts';

const IFRAME_PAGE = 'embed/index.html';

/** Its paths are from the root of the site. */
export interface BuiltPlayer {
  path: string;
  /** The files of each module that it imports on demand, by that module's path in src/. */
  parts: Record<string, string[]>;
}

export interface PlayerFiles {
  files: SiteFiles;
  player: BuiltPlayer;
}

function pyodideFiles(): [string, Buffer][] {
  const folder = pyodideFolder();
  return PYODIDE_FILES.map((name) => [PYODIDE_ON_SITE + name, readFileSync(join(folder, name))]);
}

/** `dist` is where the package has its browser bundles. The iframe page also loads `scripts`. */
export function playerFiles(dist: string, withPython = false, scripts: string[] = []): PlayerFiles {
  const built = filesIn(join(dist, 'player'));
  const files: SiteFiles = new Map(
    withPython
      ? [...built, ...pyodideFiles()]
      : built.filter(([path]) => !path.startsWith(PYTHON_FOLDER)),
  );
  const tags = scripts.map((src) => html`<script type="module" src="../${src}"></script>`.markup);
  files.set(
    IFRAME_PAGE,
    String(files.get(IFRAME_PAGE)).replace('</head>', `${tags.join('')}</head>`),
  );
  files.set('favicon.svg', new Map(filesIn(join(dist, 'pages'))).get('favicon.svg')!);
  const [path, parts] = ['player.json', 'parts.json'].map((name) =>
    JSON.parse(String(files.get(name))),
  );
  files.delete('parts.json');
  return { files, player: { path, parts } };
}
