// A bundler plugin that writes the licences of all that it bundled, ours too, into one file.

import { fileURLToPath } from 'node:url';
import { runnerImport } from 'vite';

const fromRoot = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));

const { module } = await runnerImport(fromRoot('src/javascript/notices.ts'), {
  configFile: false,
  logLevel: 'warn',
});
const { markdownOf, noticeOf, noticesOfFiles, refuseEmptyNotices } = module;

/**
 * Bundles that share the plugin share the file. A plugin that makes a module out of packages names
 * their notices in that module's `meta.notices`.
 * @returns {import('vite').Plugin}
 */
export function bundleNotices() {
  const notices = [noticeOf(fromRoot(''))];
  return {
    name: 'bundle-notices',
    sharedDuringBuild: true,
    generateBundle(_, bundle) {
      const ids = Object.values(bundle).flatMap((file) => file.moduleIds ?? []);
      notices.push(...noticesOfFiles(ids.filter((id) => !id.startsWith('\0'))));
      notices.push(...ids.flatMap((id) => this.getModuleInfo(id)?.meta.notices ?? []));
      refuseEmptyNotices(notices);
      const source = markdownOf(notices);
      this.emitFile({ type: 'asset', fileName: 'third-party-licenses.md', source });
    },
  };
}
