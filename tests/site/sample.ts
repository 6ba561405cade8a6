// The lesson that `stepboard new` writes, as files that a test can change.

import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './command.ts';

const FOLDER = join(ROOT, 'template/settings');

export const sampleText = (name: string) => readFileSync(join(FOLDER, name), 'utf8');
export const sampleLesson = () => JSON.parse(sampleText('lesson.json'));

/** The files of `course/ID/`, with some replaced or added. */
export function sample(changes: Record<string, unknown> = {}, id = 'settings') {
  const files = Object.fromEntries(readdirSync(FOLDER).map((name) => [name, sampleText(name)]));
  return Object.fromEntries(
    Object.entries({ ...files, ...changes })
      .filter(([, content]) => content !== undefined)
      .map(([name, content]) => [`course/${id}/${name}`, content]),
  );
}
