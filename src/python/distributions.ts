// The installed distributions that some modules belong to, for a lesson that takes those along.

import { join } from 'node:path';
import { realFiles } from './environment.ts';

export interface Distribution {
  /** Its name and version. */
  title: string;
  license: string;
  /** The folder that describes it. */
  folder: string;
  /** By path: what it needs beside its modules. A compiled one is empty, and there to be refused. */
  files: Record<string, string>;
}

const LICENSE = /\.dist-info\/(licenses\/|licen[cs]e|copying|notice)/i;

/** All paths are from the folder `site`. */
export function distributionsOf(site: string, modules: string[]): Distribution[] {
  const files = realFiles(site);
  const textOf = (path: string): string =>
    new TextDecoder().decode(files.read(path) as Uint8Array | undefined);
  const names = files.list('.')!.map(([name]) => name);
  return names
    .filter((name) => name.endsWith('.dist-info'))
    .flatMap((name) => {
      const paths = textOf(`${name}/RECORD`).match(/^[^,\r\n]+/gm) ?? ([] as string[]);
      if (!modules.some((path) => paths.includes(path))) return [];
      const compiled = paths.filter((path) => /\.(so|pyd)$/.test(path)).map((path) => [path, '']);
      // The description that follows the headers is as long as a README.
      const [headers] = textOf(`${name}/METADATA`).split(/\r?\n\r?\n/);
      const listed = new Set([...paths, `${name}/LICENSE`]);
      const licenses = [...listed].filter((path) => LICENSE.test(path));
      return {
        title: name.replace(/-(.*)\.dist-info$/, ' $1'),
        license: licenses.map(textOf).join('\n\n').trim(),
        folder: join(site, name),
        files: { ...Object.fromEntries(compiled), [`${name}/METADATA`]: headers },
      };
    });
}
