// The words of the view of objects, and its picture as sentences.

import type { Language } from '../../trace/words.ts';
import type { Picture } from './picture.ts';

const en = {
  shared: 'shared',
  empty: 'empty',
  more: (count: number) => `+${count} more`,
  partial: 'Only the nearest objects are drawn.',
  pointsAt: 'points at',
};

const zh: typeof en = {
  shared: '共用',
  empty: '空',
  more: (count) => `还有 ${count} 项`,
  partial: '只画出了最近的对象。',
  pointsAt: '指向',
};

export type ObjectWords = typeof en;
export const WORDS: Record<Language, ObjectWords> = { en, zh };

/** A line for each box. Boxes are numbered, so that an arrow can be told. */
export function linesOf({ boxes, names }: Picture, words: ObjectWords): string[] {
  const titles = new Map(boxes.map(({ id, label }, at) => [id, `${label} ${at + 1}`]));
  return boxes.map(({ id, shared, slots, omitted }) => {
    const holders = names.filter(({ target }) => target === id).map(({ key }) => key);
    const about = [...holders, ...(shared ? [words.shared] : [])].join(', ');
    const parts = slots.map(({ key, text, target }) =>
      target === undefined ? `${key} = ${text}` : `${key} ${words.pointsAt} ${titles.get(target)}`,
    );
    if (omitted > 0) parts.push(words.more(omitted));
    return `${titles.get(id)}${about && ` (${about})`}: ${parts.join('; ') || words.empty}`;
  });
}
