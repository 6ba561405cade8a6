// The licence notices of installed packages, which must go wherever their code is published.

import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'pathe';
import { packageFolderOf, readManifest } from './compile/manifests.ts';

export interface Notice {
  /** The package's name, version and licence. */
  title: string;
  /** Empty if none was found. */
  text: string;
  /** Where its project can keep a text for a package that comes without one. */
  supplement: string;
}

/** A README's section that is shorter than this names a licence, and does not quote it. */
const SHORTEST_LICENSE = 500;
const LICENSE_SECTION = /^(?:#+ *licen[cs]e.*|licen[cs]e.*\r?\n[-=]+)\r?\n([^]*?)(?=^#|(?![^]))/im;

function textsIn(folder: string, name: RegExp): string[] {
  return readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isFile() && name.test(entry.name))
    .map((entry) => readFileSync(join(folder, entry.name), 'utf8').trim());
}

function licenseInReadme(folder: string): string {
  const [readme = ''] = textsIn(folder, /^readme/i);
  const section = LICENSE_SECTION.exec(readme)?.[1].trim() ?? '';
  return section.length < SHORTEST_LICENSE ? '' : section;
}

export function noticeOf(folder: string): Notice {
  const manifest = readManifest(folder) ?? {};
  const { name = basename(folder), version, license = 'no license named' } = manifest;
  const supplement = join(folder.split('/node_modules/')[0], 'licenses', `${name}.txt`);
  const own = textsIn(folder, /^(licen[cs]e|copying|notice)/i).join('\n\n');
  const supplied = existsSync(supplement) ? readFileSync(supplement, 'utf8') : '';
  return {
    title: [name, version, `(${license})`].filter(Boolean).join(' '),
    text: own.trim() || supplied.trim() || licenseInReadme(folder),
    supplement,
  };
}

/** Of the installed packages that any of these files belong to. */
export function noticesOfFiles(files: string[]): Notice[] {
  const folders = new Set(files.flatMap((file) => packageFolderOf(file) ?? []));
  return Array.from(folders, noticeOf);
}

/** Code is never published without its notice. */
export function refuseEmptyNotices(notices: Notice[]): void {
  const faults = notices
    .filter(({ text }) => !text)
    .map(
      ({ title, supplement }) =>
        `${title} comes without the text of its licence, so it cannot be published. Save that text as ${supplement}.`,
    );
  if (faults.length > 0) throw new Error([...new Set(faults)].join('\n'));
}

export function markdownOf(notices: Notice[]): string {
  const sections = notices.map(({ title, text }) => `## ${title}\n\n${text}\n`);
  return [...new Set(sections)].sort().join('\n');
}
