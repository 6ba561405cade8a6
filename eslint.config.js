import js from '@eslint/js';
import svelte from 'eslint-plugin-svelte';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';
import { noImportCircles } from './scripts/no-import-circles.js';

/** Each folder of src/, and the other folders that it may import. */
const engine = ['trace', 'replay', 'machine', 'javascript', 'python', 'languages'];
const features = [...engine, 'views', 'figure', 'lesson', 'explore'];
const mayImport = {
  tasks: [],
  agent: ['tasks'],
  trace: [],
  machine: ['trace'],
  javascript: ['trace', 'machine'],
  python: ['trace', 'machine'],
  project: ['trace'],
  languages: ['trace', 'machine', 'project', 'javascript', 'python'],
  replay: ['trace'],
  explore: ['trace', 'machine'],
  views: ['trace', 'replay'],
  lesson: [...engine, 'project', 'explore', 'views'],
  figure: ['trace', 'replay', 'views', 'lesson'],
  embed: features,
  site: [...features, 'embed'],
  cli: [...features, 'project', 'site', 'tasks', 'agent'],
  verify: ['trace', 'machine', 'project', 'explore', 'cli'],
};

const insideJavaScript = {
  regex: '/javascript/(compile|fs|modules|process|builtins|record|capture)/',
  message: "The compiler and Node's fs belong to src/javascript. Use a file at its top level.",
};

/** These serve every language, and never touch the real disk. */
const simulated = ['trace', 'machine', 'explore', 'replay'];
const realDisk = { regex: '^(node:)?fs(/|$)', message: "Only src/javascript knows Node's fs." };

/** The same for the folders of src/embed. */
const inEmbed = {
  iframe: [],
  loader: ['iframe'],
  engines: [],
  sandbox: ['engines'],
  player: ['engines', 'sandbox'],
};

/** Refuses the folders of that table which it does not allow this one. */
function otherFolders(table, folder) {
  const allowed = table[folder];
  const others = Object.keys(table).filter((name) => ![folder, ...allowed].includes(name));
  return {
    regex: `^(\\.\\./)+(${others.join('|')})/`,
    message: `${folder} may import only: ${allowed.join(', ') || 'its own files'}.`,
  };
}

function restricted(path, patterns) {
  return {
    files: [`src/${path}/**`],
    ignores: ['**/*.test.ts'],
    rules: { 'no-restricted-imports': ['error', { patterns }] },
  };
}

function patternsOf(folder) {
  const patterns = [otherFolders(mayImport, folder)];
  if (folder !== 'javascript') patterns.push(insideJavaScript);
  if (simulated.includes(folder)) patterns.push(realDisk);
  return patterns;
}

const importDirections = [
  ...Object.keys(mayImport).map((folder) => restricted(folder, patternsOf(folder))),
  ...Object.keys(inEmbed).map((folder) =>
    restricted(`embed/${folder}`, [...patternsOf('embed'), otherFolders(inEmbed, folder)]),
  ),
];

export default defineConfig(
  { ignores: ['dist', 'test-results'] },
  js.configs.recommended,
  ts.configs.recommended,
  svelte.configs.recommended,
  svelte.configs.prettier,
  { languageOptions: { globals: { ...globals.browser, ...globals.node } } },
  {
    files: ['**/*.svelte', '**/*.svelte.ts'],
    languageOptions: { parserOptions: { parser: ts.parser } },
  },
  {
    files: ['{src,workers,lessons,template,bench}/**/*.{ts,svelte}'],
    ignores: ['**/*.test.ts'],
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  {
    files: ['src/**', 'workers/**'],
    ignores: ['src/{views,figure,embed,site}/**'],
    rules: { 'no-restricted-globals': ['error', 'window', 'document'] },
  },
  importDirections,
  { files: ['**/*.cjs'], rules: { '@typescript-eslint/no-require-imports': 'off' } },
  {
    files: ['workers/**'],
    rules: { 'no-restricted-imports': ['error', { patterns: [insideJavaScript] }] },
  },
  {
    plugins: { local: { rules: { 'no-import-circles': noImportCircles } } },
    rules: { 'local/no-import-circles': 'error' },
  },
);
