// Builds dist/. Name parts to build only those: `npm run build -- cli player site`.

import { execFileSync } from 'node:child_process';
import { chmodSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { svelte } from '@sveltejs/vite-plugin-svelte';
import { toJsonSchema } from '@valibot/to-json-schema';
import { build, createBuilder, runnerImport } from 'vite';
import { bundleNotices } from './bundle-notices.js';
import { precompileBuiltins } from './precompile-builtins.js';

// Vite keeps a value that it finds, and `runnerImport` leaves "development". Svelte would then be
// built with all its checks, which make the player an eighth larger.
process.env.NODE_ENV = 'production';

const node = (...args) => execFileSync(process.execPath, args, { stdio: 'inherit' });

const PLAIN = { configFile: false, logLevel: 'warn', publicDir: false };

/** Bundles for Node. Libraries go in too, because finding them in node_modules slows a start. */
function bundleForNode(outDir, input, output = {}) {
  return build({
    ...PLAIN,
    plugins: [svelte(), precompileBuiltins(), bundleNotices()],
    define: { 'process.env.NODE_ENV': '"production"' },
    ssr: { noExternal: true, external: ['@anthropic-ai/sdk'] },
    build: {
      ssr: true,
      target: 'node20.19',
      cssMinify: true,
      outDir,
      // Compiling the built-in modules is most of this build, and no cause for a warning.
      rolldownOptions: { input, output, checks: { bundlerTimings: false } },
    },
  });
}

/** Each command is a chunk of its own, so that a short one loads little. */
async function bundleCommand(outDir) {
  const output = {
    entryFileNames: '[name].js',
    chunkFileNames: '[name]-[hash].js',
    comments: false,
  };
  await bundleForNode(outDir, { main: 'src/cli/main.ts', grader: 'src/cli/grader.ts' }, output);
  chmodSync(`${outDir}/main.js`, 0o755);
}

function bundleForPages(outDir, input, publicDir = false) {
  const output = { entryFileNames: '[name].js', assetFileNames: 'site[extname]' };
  return build({ ...PLAIN, publicDir, build: { outDir, rolldownOptions: { input, output } } });
}

const parts = {
  async cli() {
    await bundleCommand('dist/cli');

    // What the command puts into the pages that it writes.
    const script = (name) => ({ [name]: `src/site/browser/${name}.ts` });
    const style = 'src/site/styles/site.css';
    await bundleForPages('dist/pages', { ...script('site'), style }, 'static');
    await bundleForPages('dist/preview', script('reload'));
    await bundleForPages('dist/inline', script('way-home'));

    for (const [name, file] of Object.entries({ lesson: 'schema', course: 'course-schema' })) {
      const { module } = await runnerImport(`./src/lesson/${file}.ts`, PLAIN);
      const schema = toJsonSchema(module[`${name}Schema`]);
      writeFileSync(`dist/${name}.schema.json`, `${JSON.stringify(schema, null, 2)}\n`);
    }
  },

  async library() {
    await bundleForNode('dist/tasks', { index: 'src/tasks/index.ts' });
    const test = { index: 'src/verify/verify.ts', thread: 'src/verify/thread.ts' };
    await bundleForNode('dist/test', test);
  },

  types() {
    rmSync('dist/types', { recursive: true, force: true });
    node(createRequire(import.meta.url).resolve('typescript/bin/tsc'), '-p', 'tsconfig.types.json');
  },

  async player() {
    const builder = await createBuilder({ configFile: 'vite.config.ts', logLevel: 'warn' });
    await builder.buildApp();
  },

  site: () => node('dist/cli/main.js', 'build', '--out', 'dist/site'),
};

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !Object.hasOwn(parts, name));
if (unknown) {
  console.error(`There is no part "${unknown}". Choose from: ${Object.keys(parts).join(', ')}.`);
  process.exit(2);
}

for (const [name, buildPart] of Object.entries(parts)) {
  if (asked.length === 0 || asked.includes(name)) await buildPart();
}
