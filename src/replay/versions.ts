// The versions that a path goes through in a run.

import type { Page } from '../trace/values.ts';
import { contentOnDisk, sameContent, type Content } from './panels.ts';

export interface Version {
  /** It holds once this many moves are made. */
  from: number;
  content?: Content;
}

export function versionsOf({ disk }: Page, path: string): Version[] {
  const versions: Version[] = [];
  disk.values.forEach((entries, index) => {
    const content = contentOnDisk(path, entries);
    const last = versions.at(-1);
    if (!last || !sameContent(last.content, content)) {
      versions.push({ from: disk.at[index], content });
    }
  });
  return versions;
}
