// The marked line, the values and the breakpoints, as CodeMirror draws them in the editor.

import {
  EditorSelection,
  RangeSet,
  StateEffect,
  StateField,
  type Extension,
} from '@codemirror/state';
import { Decoration, EditorView, lineNumbers, type DecorationSet } from '@codemirror/view';
import { GutterMarker, gutterLineClass } from '@codemirror/view';
import type { LineMark } from './line-marks.ts';
import { scrollTopFor, type Sought } from './scrolling.ts';

export const setMarks = StateEffect.define<LineMark[]>();

class NumberClass extends GutterMarker {
  constructor(override readonly elementClass: string) {
    super();
  }

  override eq(other: GutterMarker): boolean {
    return other.elementClass === this.elementClass;
  }
}

interface Marks {
  lines: DecorationSet;
  numbers: RangeSet<GutterMarker>;
}

const marks = StateField.define<Marks>({
  create: () => ({ lines: Decoration.none, numbers: RangeSet.empty }),
  update({ lines, numbers }, { effects, changes, state: { doc } }) {
    const all: LineMark[] | undefined = effects.find((effect) => effect.is(setMarks))?.value;
    if (!all) return { lines: lines.map(changes), numbers: numbers.map(changes) };
    const placed = all
      .filter(({ line }) => line >= 1 && line <= doc.lines)
      .map((mark) => ({ ...mark, from: doc.line(mark.line).from }));
    const decorate = ({ name, value }: LineMark): Decoration =>
      Decoration.line({ class: name, attributes: value ? { 'data-value': value } : undefined });
    return {
      lines: Decoration.set(
        placed.map((mark) => decorate(mark).range(mark.from)),
        true,
      ),
      numbers: RangeSet.of(
        placed.map(({ name, from }) => new NumberClass(name).range(from)),
        true,
      ),
    };
  },
  provide: (field) => [
    EditorView.decorations.from(field, ({ lines }) => lines),
    gutterLineClass.from(field, ({ numbers }) => numbers),
  ],
});

/** Carries out `scrollTo` on the code alone: CodeMirror would move the page as well. */
const scrollInside = EditorView.scrollHandler.of((view, { anchor, head }, { y }) => {
  if (y !== 'center') return false;
  const { top, bottom } = view.lineBlockAt(head);
  const functionTop = view.lineBlockAt(anchor).top;
  const extent = { functionTop, top, bottom, lineHeight: view.defaultLineHeight };
  view.scrollDOM.scrollTop = scrollTopFor(extent, view.scrollDOM);
  return true;
});

export function gutterAndMarks(onNumber: (line: number) => void): Extension {
  const click = (view: EditorView, { from }: { from: number }): boolean => {
    onNumber(view.state.doc.lineAt(from).number);
    return true;
  };
  return [
    marks,
    scrollInside,
    lineNumbers({ domEventHandlers: { click } }),
    EditorView.lineWrapping,
  ];
}

/** Brings the line into view, and with it the line `top` if both fit. */
export function scrollTo(
  { state: { doc } }: EditorView,
  { line, top }: Sought,
): StateEffect<unknown> {
  const [anchor, head] = [top, line].map(
    (at) => doc.line(Math.max(1, Math.min(at, doc.lines))).from,
  );
  return EditorView.scrollIntoView(EditorSelection.range(anchor, head), { y: 'center' });
}
