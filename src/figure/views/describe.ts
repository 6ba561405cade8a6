// A panel's content as text, and in a few words.

import type { Panel } from '../../lesson/schema.ts';
import { contentOfFiles, type Content } from '../../replay/panels.ts';
import type { Written } from '../../replay/stack.ts';
import { preview, shorten, toData } from '../../replay/values.ts';
import type { FigureWords } from '../words/words.ts';
import { boardOf, briefOf, changedTasks, statusWord } from './tasks.ts';

export function textOf(content?: Content): string {
  if (!content) return '';
  const { data, text = typeof data === 'string' ? data : JSON.stringify(data, null, 2) } = content;
  return text;
}

/** A count or a word. */
export function isShort(text: string): boolean {
  return /^.{0,14}\s?$/.test(text);
}

export function describeWritten({ heap, value }: Written, words: FigureWords): string {
  return briefOf(toData(heap, value), words) ?? preview(heap, value);
}

/** For a board, its revision and the tasks that differ from `before`. */
export function describeChange(
  panel: Panel,
  now: Content | undefined,
  before: Content | undefined,
  words: FigureWords,
): string {
  if (!now) return 'path' in panel ? words.noFile : words.noValue;
  if (now.text === '') return words.emptyFile;
  const board = boardOf(panel.view, now.data);
  if (!board) {
    const latest = Array.isArray(now.data) && panel.view === 'messages' && now.data.at(-1);
    return shorten(
      textOf(latest ? { data: latest } : now)
        .slice(0, 400)
        .replace(/\s+/g, ' '),
    );
  }
  const changed = changedTasks(board, boardOf(panel.view, before?.data) ?? board).flatMap(
    ({ name, status, owner }) => [name, statusWord(status, words), owner],
  );
  const revision = board.revision === undefined ? '' : `rev ${board.revision}`;
  return [revision, ...changed].filter(Boolean).join(' · ');
}

export function finalContent(panel: Panel, files: Record<string, string>): Content | undefined {
  const listed = Object.entries(files).map(([path, text]) => ({ path, text }));
  return 'path' in panel ? contentOfFiles(panel.path, listed) : undefined;
}

/** The variable or file that a panel shows, unless its title says so already. */
export function sourceName(panel: Panel, title: string): string {
  const source = 'path' in panel ? panel.path : panel.variable;
  if (typeof source !== 'string' || source === '.' || source === title) return '';
  return source.slice(source.lastIndexOf('/') + 1);
}
