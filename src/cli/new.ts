// `stepboard new`: adds a working lesson to a folder. It never writes over anything.

import { existsSync, lstatSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { idOfFile } from '../lesson/around-file.ts';
import { draftLesson } from '../lesson/draft.ts';
import { shortPath } from '../lesson/mistakes.ts';
import type { LessonFile } from '../lesson/schema.ts';
import { filesIn } from '../site/files.ts';
import { locate } from './locate.ts';
import { draftsIn, isPost, writeDrafts } from './new-from-post.ts';
import { DIST, FIRST_LESSON } from './package.ts';
import { pathWord } from './program-options.ts';

const SCHEMA = 'lesson.schema.json';

export async function newLesson(directory: string, from?: string): Promise<void> {
  if (existsSync(join(directory, 'lesson.json'))) {
    throw new Error(`${directory} is a lesson. Name the folder of its course.`);
  }
  const folders =
    from === undefined
      ? writeFirst(directory)
      : await (isPost(from) ? writeFromPost : writeFromFile)(directory, from);
  if (!isTaken(join(directory, SCHEMA))) {
    writeFileSync(join(directory, SCHEMA), readFileSync(join(DIST, SCHEMA)), { flag: 'wx' });
  }

  const what = folders.length > 1 ? `${folders.length} lessons` : 'a lesson';
  const course = pathWord(directory);
  console.log(`Wrote ${what} to ${folders.map(shortPath).join(', ')}. Next:

  npx stepboard serve ${course}
  npx stepboard check ${course}
  npx stepboard build ${course} --out site`);
}

function freeFolder(directory: string, id: string): string {
  const folder = resolve(directory, id);
  if (!isTaken(folder)) return folder;
  throw new Error(`${shortPath(folder)} is there already. Rename it, or choose another folder.`);
}

function writeInto(folder: string, name: string, content: string | Buffer): void {
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, name), content, { flag: 'wx' });
}

function writeLesson(folder: string, lesson: LessonFile): void {
  const json = JSON.stringify({ $schema: `../${SCHEMA}`, ...lesson }, null, 2);
  writeInto(folder, 'lesson.json', `${json}\n`);
}

function writeFirst(directory: string): string[] {
  const folder = freeFolder(directory, basename(FIRST_LESSON));
  for (const [name, content] of filesIn(FIRST_LESSON)) writeInto(folder, name, content);
  return [folder];
}

async function writeFromFile(directory: string, file: string): Promise<string[]> {
  const folder = freeFolder(directory, idOfFile(file));
  const { lesson, mishap } = await draftLesson(locate(file), folder);
  writeLesson(folder, lesson);
  if (mishap) console.error(`${mishap}\n  The lesson states that as its result, under "expect".\n`);
  return [folder];
}

async function writeFromPost(directory: string, post: string): Promise<string[]> {
  const drafts = draftsIn(post);
  const folders = drafts.map((_, index) =>
    freeFolder(directory, idOfFile(post) + (index > 0 ? `-${index + 1}` : '')),
  );
  const lessons = await writeDrafts(post, drafts, folders);
  lessons.forEach((lesson, index) => writeLesson(folders[index], lesson));
  return folders;
}

function isTaken(path: string): boolean {
  return lstatSync(path, { throwIfNoEntry: false }) !== undefined;
}
