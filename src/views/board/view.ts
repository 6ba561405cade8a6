// Tasks as rows: those of a board, or those of a folder with one file a task.

import type { Content } from '../../replay/panels.ts';
import type { View } from '../view.ts';
import { explain } from './errors.ts';
import { boardOf, changedTasks, isTask, namesOf, statusWord } from './tasks.ts';
import { WORDS } from './words.ts';

function revisionOf(content?: Content): string | undefined {
  const revision = boardOf(content)?.revision;
  return revision === undefined ? undefined : `rev ${revision}`;
}

const hasTasks = (content: Content): boolean => Boolean(boardOf(content)?.tasks.length);

export const board: View = {
  folder: 'board',
  shows: ['path', 'variable'],
  suits: (content) => !content.several && hasTasks(content),
  // A damaged board is shown as the text that it is.
  instead: ({ now, before }) => (boardOf(now, before) ? undefined : 'text'),
  badge: revisionOf,
  parts: ({ now, before }) =>
    boardOf(now, before)?.tasks.flatMap((task) => Object.values(namesOf(task)).flat()) ?? [],
  explain,

  describe(now, before, language) {
    const tasks = boardOf(now);
    if (!tasks) return undefined;
    const changed = changedTasks(tasks, boardOf(before) ?? tasks).flatMap(
      ({ name, status, owner }) => [name, statusWord(status, WORDS[language]), owner],
    );
    return [revisionOf(now), ...changed].filter(Boolean).join(' · ');
  },

  summarize(now, before, language) {
    const revision = revisionOf(now);
    if (!revision) return undefined;
    const changed = changedTasks(boardOf(now)!, boardOf(before)).map(
      ({ name, owner, status }) => `${name}: ${owner || statusWord(status, WORDS[language])}`,
    );
    return [revision, ...changed].join(' · ');
  },

  brief: (data, language) =>
    isTask(data)
      ? `${data.id} · ${statusWord(data.status, WORDS[language])}`
      : revisionOf({ data }),
};

export const taskFolder: View = {
  ...board,
  suits: (content) => Boolean(content.several) && hasTasks(content),
  badge: undefined,
};
