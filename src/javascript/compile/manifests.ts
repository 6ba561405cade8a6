// Which installed package a file belongs to, and what that package's package.json says.

import { existsSync, readFileSync } from 'node:fs';
import { join, resolve } from 'pathe';
import type { Format } from '../program.ts';

export interface Manifest {
  name?: string;
  version?: string;
  type?: Format;
  license?: string;
}

export function packageFolderOf(file: string): string | undefined {
  return /^(.*\/node_modules\/(?:@[^/]+\/)?[^/]+)\//.exec(resolve(file))?.[1];
}

export function readManifest(folder: string): Manifest | undefined {
  const file = join(folder, 'package.json');
  if (!existsSync(file)) return undefined;
  try {
    return JSON.parse(readFileSync(file, 'utf8').replace(/^\uFEFF/, ''));
  } catch (error) {
    throw new Error(`${file} is not valid JSON: ${(error as Error).message}`, { cause: error });
  }
}
