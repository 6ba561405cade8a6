// The figure's keyboard shortcuts. They work only while the focus is inside it.

import type { Command } from '../../replay/navigate.ts';

export type Action = Command | 'breakpoint' | 'present';

/** The first key of each is the one that its button advertises. */
export const KEYS: Record<Action, string[]> = {
  run: ['R'],
  debug: ['D'],
  rewind: ['Shift+C', 'Shift+F8'],
  back: ['ArrowLeft', 'Shift+F10'],
  step: ['ArrowRight', 'F10'],
  into: ['I', 'F11'],
  out: ['O', 'Shift+F11'],
  continue: ['C', 'F8'],
  breakpoint: ['B', 'F9'],
  present: ['F'],
};

export function keyLabel(action: Action): string {
  return KEYS[action][0].replace('ArrowLeft', '←').replace('ArrowRight', '→');
}

const TYPED_IN = 'textarea, select, [contenteditable=true], input:not([type=radio], [type=range])';
const USES_ARROWS = 'input, [role=tab]';

export function isTyping({ target, key }: KeyboardEvent): boolean {
  return (target as Element).matches(TYPED_IN) && !/^(F\d+|Escape|Tab)$/.test(key);
}

/** A key with Ctrl, Alt or Meta belongs to the browser. */
export function isPlain({ ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
  return !ctrlKey && !metaKey && !altKey;
}

export function actionFor(event: KeyboardEvent): Action | undefined {
  const target = event.target as Element;
  if (event.defaultPrevented || !isPlain(event)) return undefined;
  if (isTyping(event)) return undefined;
  if (event.key.startsWith('Arrow') && target.matches(USES_ARROWS)) return undefined;
  const key = event.key.length === 1 ? event.key.toUpperCase() : event.key;
  const chord = event.shiftKey ? `Shift+${key}` : key;
  return (Object.keys(KEYS) as Action[]).find((action) => KEYS[action].includes(chord));
}
