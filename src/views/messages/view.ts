// A conversation with a model.

import { isRecord } from '../../replay/data.ts';
import { startOf } from '../text/text-of.ts';
import type { View } from '../view.ts';
import { entriesOfMessages, namesOf } from './entries.ts';

const isMessage = (data: unknown): boolean => isRecord(data) && 'role' in data && 'content' in data;

export const messages: View = {
  folder: 'messages',
  shows: ['path', 'variable'],
  suits: ({ data }) => Array.isArray(data) && data.length > 0 && data.every(isMessage),
  instead: ({ now }) => (Array.isArray(now.data) ? undefined : 'text'),
  parts: ({ now }) => entriesOfMessages(now!.data as unknown[]).flatMap(namesOf),
  describe: ({ data }) =>
    Array.isArray(data) && data.length > 0 ? startOf({ data: data.at(-1) }) : undefined,
};
