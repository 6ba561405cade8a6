// Builds what browsers download into dist/player/: the worker, the player, the sandbox, the loader
// and the iframe page. Each is a build of its own, so that none has to wait for a shared chunk.

import { cpSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { posix, relative, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig, type EnvironmentOptions, type Plugin, type Rolldown } from 'vite';
import { bundleNotices } from './scripts/bundle-notices.js';
import {
  builtinFiles,
  downloadBuiltins,
  precompileBuiltins,
} from './scripts/precompile-builtins.js';
import { sandboxPage } from './src/embed/sandbox/page.ts';
import {
  PYODIDE_FILES,
  PYODIDE_ON_SITE,
  pyodideFolder,
  PYTHON_FOLDER,
} from './src/python/installed.ts';
import { hashedName, hashOf } from './src/site/files.ts';

const fromRoot = (path: string): string => fileURLToPath(new URL(path, import.meta.url));
const outDir = fromRoot('dist/player');

/** The hashed names, once they are built. */
const bundles = {
  player: '',
  partsOfBlocks: [] as string[],
  worker: '',
  sandboxes: {} as Record<string, { page: string; engine: string }>,
  builtins: { prefix: '', count: 0 },
  interpreter: PYODIDE_FILES.map((name) => {
    const { size } = statSync(`${pyodideFolder()}/${name}`);
    return { name, path: PYODIDE_ON_SITE + name, size };
  }),
};

/** The modules that the player imports for every figure of code blocks. */
const OF_BLOCKS = ['embed/player/blocks-exhibit.ts', 'lesson/panels/infer-panels.ts'];

/** V8's compile hint: it compiles such a file while it downloads, and not on the page's thread. */
const COMPILE_AHEAD = '//# allFunctionsCalledOnLoad';
/** The large chunks whose functions mostly run before the first step. */
const FIRST_SCREEN = ['player', 'Race'];

/** Compiling the built-in modules is most of a build, and no cause for a warning. */
const CHECKS = { bundlerTimings: false };

/** Library mode leaves `import()` alone, where an application would get a preloading helper. */
function script(name: string, entry: string, fileName: string): EnvironmentOptions {
  return {
    consumer: 'client',
    build: {
      lib: { entry: fromRoot(entry), formats: ['es'] },
      rolldownOptions: {
        checks: CHECKS,
        preserveEntrySignatures: 'allow-extension',
        optimization: { inlineConst: { mode: 'all', pass: 3 } },
        output: {
          entryFileNames: fileName,
          chunkFileNames: 'assets/[name]-[hash].js',
          minify: true,
          // A program can hold the machine's functions and classes, and the figure shows their names.
          keepNames: name === 'worker',
          comments: false,
          postBanner: (chunk) => (FIRST_SCREEN.includes(chunk.name) ? COMPILE_AHEAD : ''),
        },
      },
    },
  };
}

/** One classic script that imports nothing. A page hands it to sandbox.html. */
const sandbox = (entry: string, folder = ''): EnvironmentOptions => ({
  consumer: 'client',
  build: {
    lib: { entry: fromRoot(entry), formats: ['iife'], name: 'sandbox' },
    rolldownOptions: {
      checks: CHECKS,
      transform: { define: { 'import.meta': '{}' } },
      output: {
        entryFileNames: `${folder || 'assets/'}sandbox-engine-[hash].js`,
        minify: true,
        keepNames: true,
        comments: false,
      },
    },
  },
});

/** For each of our modules that is imported on demand, by its path: the files that its import downloads. */
function partsOf(output: Rolldown.RolldownOutput['output']): Record<string, string[]> {
  const chunks = output.filter((file) => file.type === 'chunk').filter(({ isEntry }) => !isEntry);
  const parts: Record<string, string[]> = {};
  for (const { facadeModuleId, fileName } of chunks) {
    if (!facadeModuleId || facadeModuleId.includes('/node_modules/')) continue;
    const files = new Set([fileName]);
    for (const name of files) {
      const { imports } = chunks.find((chunk) => chunk.fileName === name)!;
      for (const chunk of chunks) if (imports.includes(chunk.fileName)) files.add(chunk.fileName);
    }
    parts[relative(fromRoot('src'), facadeModuleId).replaceAll(sep, '/')] = [...files];
  }
  return parts;
}

const bundleNames: Plugin = {
  name: 'bundle-names',
  // Each build loads this file anew, and would otherwise see names of its own.
  sharedDuringBuild: true,
  resolveId: (id) => (id === 'virtual:bundles' ? '\0bundles' : undefined),
  load: (id) => (id === '\0bundles' ? `export default ${JSON.stringify(bundles)}` : undefined),
};

export default defineConfig({
  root: fromRoot('src'),
  base: './',
  publicDir: false,
  plugins: [
    svelte({ configFile: fromRoot('svelte.config.js') }),
    downloadBuiltins('javascript'),
    precompileBuiltins(),
    bundleNotices(),
    bundleNames,
  ],
  define: { 'process.env.NODE_ENV': '"production"' },
  resolve: {
    // memfs imports these built-ins of Node.
    alias: [
      { find: 'node:buffer', replacement: 'buffer' },
      { find: 'node:events', replacement: 'events' },
      { find: 'node:path', replacement: 'path-browserify' },
      { find: 'node:stream', replacement: fromRoot('workers/node-stream.ts') },
      { find: 'node:url', replacement: fromRoot('workers/node-url.ts') },
    ],
  },
  build: { outDir, emptyOutDir: false, target: 'es2023', modulePreload: false },
  environments: {
    worker: script('worker', 'workers/lesson.ts', 'assets/worker-[hash].js'),
    player: script('player', 'src/embed/player/player.ts', 'assets/player-[hash].js'),
    loader: script('loader', 'src/embed/loader/loader.ts', 'stepboard.js'),
    javascript: sandbox('workers/sandbox.ts'),
    python: sandbox('workers/python.ts', PYTHON_FOLDER),
    client: { build: { rolldownOptions: { input: fromRoot('src/embed/index.html') } } },
  },
  builder: {
    async buildApp({ build, environments }) {
      rmSync(outDir, { recursive: true, force: true });
      const outputOf = async (name: string): Promise<Rolldown.RolldownOutput['output']> =>
        ((await build(environments[name])) as Rolldown.RolldownOutput[])[0].output;

      // Each names those before it, so the player's hash stands for the version of them all.
      bundles.worker = (await outputOf('worker'))[0].fileName;
      for (const kind of ['javascript', 'python']) {
        const [{ fileName: engine }] = await outputOf(kind);
        const text = sandboxPage(kind === 'python');
        const page = hashedName(`${posix.dirname(engine)}/sandbox.html`, text);
        writeFileSync(`${outDir}/${page}`, text);
        bundles.sandboxes[kind] = { page, engine };
      }
      const builtins = await builtinFiles();
      const prefix = `assets/builtins-${hashOf(builtins.join())}-`;
      builtins.forEach((text, file) => writeFileSync(`${outDir}/${prefix}${file}.json`, text));
      bundles.builtins = { prefix, count: builtins.length };
      const player = await outputOf('player');
      bundles.player = player[0].fileName;
      const parts = partsOf(player);
      bundles.partsOfBlocks = [...new Set(OF_BLOCKS.flatMap((module) => parts[module]))];
      writeFileSync(`${outDir}/parts.json`, JSON.stringify(parts));
      writeFileSync(`${outDir}/player.json`, JSON.stringify(bundles.player));
      await build(environments.loader);
      await build(environments.client);
      cpSync(fromRoot('licenses/pyodide.txt'), `${outDir}/${PYODIDE_ON_SITE}NOTICE.txt`);
    },
  },
});
