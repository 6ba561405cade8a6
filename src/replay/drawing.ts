// Calls an author's view, and lets through only those elements and attributes that merely draw.

import type { View, ViewContext } from '../trace/drawing.ts';
import { say, type Language } from '../trace/words.ts';
import { isRecord } from './data.ts';
import type { Content } from './panels.ts';

export interface SafeShape {
  tag: string;
  attributes: Record<string, string>;
  text: string;
  children: SafeShape[];
  name?: string;
}

export interface SafeDrawing {
  width: number;
  height: number;
  label: string;
  shapes: SafeShape[];
  name?: string;
  changed: boolean;
}

const MOST_SHAPES = 2_000;
const TAGS = ['g', 'rect', 'circle', 'ellipse', 'line', 'polyline', 'polygon', 'path', 'text'];
/** The figure's own colours, which follow the light and the dark theme. */
const COLOURS =
  /^(ink|soft|edge|surface|paper|chip|highlight|(blue|green|amber|red|purple)(-tint)?)$/;

const PAINT = /^([a-z]+|#[\da-f]{3,8})$/i;
const NUMBERS = /^[\d\s,.e+%-]+$/;
const FORMS = new Map<string, RegExp>([
  ...`x y x1 y1 x2 y2 cx cy r rx ry dx dy width height points opacity fill-opacity stroke-opacity
    stroke-width stroke-dasharray font-size`
    .split(/\s+/)
    .map((name): [string, RegExp] => [name, NUMBERS]),
  ['d', /^[\d\s,.e+mlhvcsqtaz-]*$/i],
  ['transform', /^(?:\s*(?:translate|rotate|scale|matrix)\([\d\s,.e+-]*\))*\s*$/],
  ['fill', PAINT],
  ['stroke', PAINT],
  ['stroke-linecap', /^(butt|round|square)$/],
  ['stroke-linejoin', /^(miter|round|bevel)$/],
  ['text-anchor', /^(start|middle|end)$/],
  ['dominant-baseline', /^(auto|middle|central|hanging)$/],
  ['font-weight', /^(normal|bold|[1-9]00)$/],
  ['font-family', /^(sans|mono)$/],
]);

function attributeOf(name: string, given: unknown): string {
  const form = FORMS.get(name);
  if (!form)
    throw new Error(`A shape cannot have "${name}". It can have: ${[...FORMS.keys()].join(', ')}.`);
  const value = String(given);
  const isToken = form === PAINT ? COLOURS.test(value) : name === 'font-family' && form.test(value);
  if (isToken) return `var(--${value})`;
  if (!form.test(value)) throw new Error(`"${name}" cannot be ${JSON.stringify(value)}.`);
  return value;
}

function wordsOf(field: string, words: unknown, language: Language): string {
  if (typeof words === 'string' || typeof words === 'number') return `${words}`;
  const said: unknown = isRecord(words) && say(words, language);
  if (typeof said === 'string' && said) return said;
  throw new Error(`"${field}" must be text, or an object with "en" and "zh".`);
}

const isLength = (size: unknown): size is number => Number.isFinite(size) && Number(size) > 0;

/** Throws an error that names the first thing that is wrong. */
export function drawWith(
  view: View,
  { data, text }: Partial<Content> = {},
  context: ViewContext,
  language: Language,
): SafeDrawing[] {
  // Other panels may show the same data, so the view gets a copy.
  const drawn: unknown = view(data === undefined ? text : structuredClone(data), context);
  let count = 0;

  function shapesOf(list: unknown): SafeShape[] {
    if (!Array.isArray(list)) throw new Error('"shapes" and "children" must be lists of shapes.');
    return list.map((shape) => {
      if (++count > MOST_SHAPES)
        throw new Error(`A drawing can have at most ${MOST_SHAPES} shapes.`);
      const { tag, name, text = '', children = [], ...rest } = isRecord(shape) ? shape : {};
      if (typeof tag !== 'string' || !TAGS.includes(tag)) {
        throw new Error(`A shape needs a "tag", one of: ${TAGS.join(', ')}.`);
      }
      const attributes = Object.entries(rest)
        .filter(([, value]) => value !== undefined)
        .map(([name, value]) => [name, attributeOf(name, value)]);
      return {
        tag,
        attributes: Object.fromEntries(attributes),
        text: wordsOf('text', text, language),
        children: shapesOf(children),
        name: name?.toString(),
      };
    });
  }

  return [drawn].flat().map((drawing) => {
    const { width, height, label, shapes, name, changed } = isRecord(drawing) ? drawing : {};
    if (!isLength(width) || !isLength(height)) {
      throw new Error('A view must return an object with a "width" and a "height" above 0.');
    }
    return {
      width,
      height,
      label: wordsOf('label', label, language),
      shapes: shapesOf(shapes),
      name: name?.toString(),
      changed: Boolean(changed),
    };
  });
}
