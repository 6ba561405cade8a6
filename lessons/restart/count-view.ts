// Draws the program's count of its runs as the emails that it has sent.

import type { Drawing, Shape } from '../../src/trace/drawing.ts';

const ENVELOPE = 'M22 8h56v38h-56z M22 8l28 22l28 -22';

export default function draw(count: unknown): Drawing {
  // The file is empty for a moment while it is being written.
  const text = typeof count === 'number' ? String(count) : '?';
  const sent = typeof count === 'number' && count > 0;
  const shapes: Shape[] = [
    {
      tag: 'path',
      d: ENVELOPE,
      fill: sent ? 'amber-tint' : 'none',
      stroke: sent ? 'amber' : 'edge',
      'stroke-width': 2,
      'stroke-linejoin': 'round',
      'stroke-dasharray': sent ? '1 0' : '4 4',
    },
    {
      tag: 'text',
      x: 50,
      y: 92,
      text,
      fill: sent ? 'amber' : 'soft',
      'font-size': 40,
      'font-weight': 700,
      'text-anchor': 'middle',
    },
  ];
  const label = { en: `Runs: ${text}`, zh: `运行次数：${text}` };
  return { width: 100, height: 100, label, shapes };
}
