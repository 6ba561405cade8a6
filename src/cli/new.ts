// `stepboard new`: adds a working lesson to a folder. It never writes over anything.

import { existsSync, lstatSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { draftLesson, idOfFile } from '../lesson/draft.ts';
import { shortPath } from '../lesson/mistakes.ts';
import { filesIn } from '../site/files.ts';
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

  const draft = async (file: string): Promise<[string, string][]> => {
    const lesson = { $schema: `../${SCHEMA}`, ...(await draftLesson(resolve(file), folder)) };
    return [['lesson.json', `${JSON.stringify(lesson, null, 2)}\n`]];
  };
  const files = from === undefined ? filesIn(FIRST_LESSON) : await draft(from);
  mkdirSync(folder, { recursive: true });
  for (const [name, content] of files) writeFileSync(join(folder, name), content, { flag: 'wx' });
  if (!isTaken(join(directory, SCHEMA))) {
    writeFileSync(join(directory, SCHEMA), readFileSync(join(DIST, SCHEMA)), { flag: 'wx' });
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
