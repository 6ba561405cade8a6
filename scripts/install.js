// Installs the dependencies, unless every one of them is there in the locked version.

import { execSync } from 'node:child_process';
import { existsSync, lstatSync, readFileSync } from 'node:fs';

const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));

const { packages } = readJson('package-lock.json');
const { dependencies, devDependencies } = packages[''];

function isInstalled(name) {
  const folder = `node_modules/${name}`;
  const manifest = `${folder}/package.json`;
  return existsSync(manifest) && readJson(manifest).version === packages[folder].version;
}

if (!Object.keys({ ...dependencies, ...devDependencies }).every(isInstalled)) {
  // `npm ci` empties node_modules first, and through a link that would be someone else's folder.
  if (lstatSync('node_modules', { throwIfNoEntry: false })?.isSymbolicLink()) {
    throw new Error('node_modules is a link, and differs from package-lock.json. Update it first.');
  }
  // No dependency needs its install script, and our own would build what the caller builds next.
  execSync('npm ci --include=dev --ignore-scripts --no-audit --no-fund --loglevel=error', {
    stdio: 'inherit',
  });
}
