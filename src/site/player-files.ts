// The player's own files, which every site has and which can also be hosted alone.

import { join } from 'node:path';
import { filesIn, type SiteFiles } from './files.ts';
import { html } from './html.ts';

const IFRAME_PAGE = 'embed/index.html';

export interface PlayerFiles {
  files: SiteFiles;
  /** The player's path among them. */
  player: string;
}

/** `dist` is where the package has its browser bundles. The iframe page also loads `scripts`. */
export function playerFiles(dist: string, scripts: string[] = []): PlayerFiles {
  const files: SiteFiles = new Map(filesIn(join(dist, 'player')));
  const tags = scripts.map((src) => html`<script type="module" src="../${src}"></script>`.markup);
  files.set(
    IFRAME_PAGE,
    String(files.get(IFRAME_PAGE)).replace('</head>', `${tags.join('')}</head>`),
  );
  files.set('favicon.svg', new Map(filesIn(join(dist, 'pages'))).get('favicon.svg')!);
  return { files, player: JSON.parse(String(files.get('player.json'))) };
}
