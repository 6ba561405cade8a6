// A file's text, or a value as JSON.

import { bytes } from '../bytes/view.ts';
import type { View } from '../view.ts';

export const text: View = {
  folder: 'text',
  shows: ['path', 'variable'],
  instead: ({ now }) => (bytes.suits!(now) ? 'bytes' : undefined),
};

export const json: View = { ...text, savedTo: ['task-folder'] };
