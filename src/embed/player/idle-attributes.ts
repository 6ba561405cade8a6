// Finds an attribute of the element that has no effect, which its author would want to know.

import { BLOCK_OPTIONS } from '../../lesson/post/blocks.ts';
import type { Language } from '../../trace/words.ts';

const OF_ANY_FIGURE =
  'lesson src scenario plan at step breakpoints link compact fill theme primary'.split(' ');
/** Frameworks add attributes of their own, and so does Jekyll. */
const OF_OTHERS = /^(data|aria|hx|ng|v|x)-|[^a-z-]|^(class|is|item.+|exportparts|markdown|on.+)$/;
const VALUES: Record<string, [form: RegExp, example: string]> = {
  theme: [/^(light|dark|auto)?$/, 'light, dark, auto'],
  step: [/^\s*(-?\d|$)/, '0, 1, 2…'],
};

/** The attributes that every element has are its properties, but for their case. */
function isGlobal(name: string): boolean {
  for (const property in HTMLElement.prototype) if (property.toLowerCase() === name) return true;
  return false;
}

function complaintOf(element: Element, name: string): Record<Language, string> | undefined {
  const value = element.getAttribute(name)!;
  if (Object.hasOwn(VALUES, name) && !VALUES[name][0].test(value)) {
    return {
      en: `${name}="${value}" has no effect. Choose from: ${VALUES[name][1]}`,
      zh: `${name}="${value}" 不起作用。可选：${VALUES[name][1]}`,
    };
  }
  if (BLOCK_OPTIONS.some((option) => option === name)) {
    if (!value || !element.getAttribute('lesson')) return undefined;
    return {
      en: `“${name}” is for code blocks. Beside “lesson” it has no effect.`,
      zh: `“${name}”只用于代码块，和“lesson”写在一起不起作用。`,
    };
  }
  if (OF_ANY_FIGURE.includes(name) || OF_OTHERS.test(name) || isGlobal(name)) return undefined;
  const known = [...BLOCK_OPTIONS, ...OF_ANY_FIGURE];
  return {
    en: `<step-board> has no attribute “${name}”. It has: ${known.join(', ')}.`,
    zh: `<step-board> 没有“${name}”这个属性。可用的属性：${known.join('、')}。`,
  };
}

export function idleAttribute(element: Element): Record<Language, string> | undefined {
  return element
    .getAttributeNames()
    .map((name) => complaintOf(element, name))
    .find(Boolean);
}
