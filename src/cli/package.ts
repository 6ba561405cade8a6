// Where this package keeps its own files.

import { fileURLToPath } from 'node:url';

/** This file is two folders deep, both as source and once it is bundled. */
const inPackage = (path: string): string =>
  fileURLToPath(new URL(`../../${path}`, import.meta.url));

export const DIST = inPackage('dist');
export const BUILT_IN_COURSE = inPackage('lessons');
export const FIRST_LESSON = inPackage('template/settings');
