// `stepboard new`: adds a working lesson to a folder. It never writes over anything.

import { existsSync, lstatSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { idOfFile } from '../lesson/around-file.ts';
import { draftLesson } from '../lesson/draft.ts';
import { shortPath } from '../lesson/mistakes.ts';
import { filesIn } from '../site/files.ts';
import { locate } from './locate.ts';
import { DIST, FIRST_LESSON } from './package.ts';

const SCHEMA = 'lesson.schema.json';

export async function newLesson(directory: string, from?: string): Promise<void> {
  const folder = resolve(directory, from === undefined ? basename(FIRST_LESSON) : idOfFile(from));
  if (existsSync(join(directory, 'lesson.json'))) {
    throw new Error(`${directory} is a lesson. Name the folder of its course.`);
  }
  if (isTaken(folder)) {
    throw new Error(`${shortPath(folder)} is there already. Rename it, or choose another folder.`);
  }

  const draft = from === undefined ? undefined : await draftLesson(locate(from), folder);
  const json = JSON.stringify({ $schema: `../${SCHEMA}`, ...draft?.lesson }, null, 2);
  const files: [string, string | Buffer][] = draft
    ? [['lesson.json', `${json}\n`]]
    : filesIn(FIRST_LESSON);
  mkdirSync(folder, { recursive: true });
  for (const [name, content] of files) writeFileSync(join(folder, name), content, { flag: 'wx' });
  if (!isTaken(join(directory, SCHEMA))) {
    writeFileSync(join(directory, SCHEMA), readFileSync(join(DIST, SCHEMA)), { flag: 'wx' });
  }

  if (draft?.mishap) {
    console.error(`${draft.mishap}\n  The lesson states that as its result, under "expect".\n`);
  }
  const course = shellWord(directory);
  console.log(`Wrote a lesson to ${shortPath(folder)}. Next:

  npx stepboard serve ${course}
  npx stepboard check ${course}
  npx stepboard build ${course} --out site`);
}

function isTaken(path: string): boolean {
  return lstatSync(path, { throwIfNoEntry: false }) !== undefined;
}

/** The commands above are there to be pasted, so a folder's name must stay one word. */
function shellWord(text: string): string {
  const path = text.startsWith('-') ? `./${text}` : text;
  return /^[\p{L}\p{N}_./-]+$/u.test(path) ? path : `'${path.replaceAll("'", "'\\''")}'`;
}
