// The words of the view of objects, and its picture as sentences.

import type { Language } from '../../trace/words.ts';
import type { MarkedGraph } from './marks.ts';

const en = {
  shared: 'shared',
  empty: 'empty',
  more: (count: number) => `+${count} more`,
  further: 'and more',
  fewer: 'Show less',
  pointsAt: 'points at',
};

const zh: typeof en = {
  shared: '共用',
  empty: '空',
  more: (count) => `还有 ${count} 项`,
  further: '还有更多',
  fewer: '收起',
  pointsAt: '指向',
};

export type ObjectWords = typeof en;
export const WORDS: Record<Language, ObjectWords> = { en, zh };

/** A line for each box. Boxes are numbered, so that an arrow can be told. */
export function linesOf(graph: MarkedGraph, words: ObjectWords): string[] {
  const boxes = [...graph.boxes.values()];
  const titles = new Map(boxes.map(({ id, label }, at) => [id, `${label} ${at + 1}`]));
  return boxes.map(({ id, shared, slots, omitted }) => {
    const holders = graph.variables.filter(({ target }) => target === id).map(({ key }) => key);
    const about = [...holders, ...(shared ? [words.shared] : [])].join(', ');
    const parts = slots.map(({ key, text, target }) =>
      target === undefined ? `${key} = ${text}` : `${key} ${words.pointsAt} ${titles.get(target)}`,
    );
    if (omitted > 0) parts.push(words.more(omitted));
    return `${titles.get(id)}${about && ` (${about})`}: ${parts.join('; ') || words.empty}`;
  });
}
