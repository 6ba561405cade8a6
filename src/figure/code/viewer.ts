// CodeMirror, set up to show one source with its tokens, marked line, values and breakpoints.

import {
  EditorSelection,
  EditorState,
  RangeSet,
  StateEffect,
  StateField,
  type Extension,
} from '@codemirror/state';
import { Decoration, EditorView, lineNumbers, type DecorationSet } from '@codemirror/view';
import { GutterMarker, gutterLineClass } from '@codemirror/view';
import { TOKEN_KINDS, type Source } from '../../lesson/built.ts';

/** How one line is shown. */
export interface LineMark {
  line: number;
  /** Classes for the line and its number. */
  name: string;
  /** Drawn by the styles, so that it is no part of the text. */
  value?: string;
}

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

const TOKEN_MARKS = TOKEN_KINDS.map((kind) => Decoration.mark({ class: `token-${kind}` }));

function highlighting({ tokens }: Source): Extension {
  const ranges = [];
  for (let index = 0, end = 0; index < tokens.length; index += 3) {
    const from = end + tokens[index];
    end = from + tokens[index + 1];
    ranges.push(TOKEN_MARKS[tokens[index + 2]].range(from, end));
  }
  return EditorView.decorations.of(Decoration.set(ranges));
}

/** Carries out `scrollTo` on the code alone: CodeMirror would move the page as well. */
const scrollInside = EditorView.scrollHandler.of((view, { anchor, head }, { y }) => {
  if (y !== 'center') return false;
  const { scrollTop, clientHeight } = view.scrollDOM;
  const start = view.lineBlockAt(anchor).top;
  const { top, bottom } = view.lineBlockAt(head);
  const lineHeight = view.defaultLineHeight;
  if (bottom + lineHeight - start <= clientHeight) view.scrollDOM.scrollTop = start;
  else if (top < scrollTop + lineHeight || bottom + lineHeight > scrollTop + clientHeight) {
    view.scrollDOM.scrollTop = top - Math.floor(clientHeight / 2 / lineHeight) * lineHeight;
  }
  return true;
});

/** What every view of a source has, whether or not it can be edited. */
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

export function readOnlyState(source: Source, common: Extension): EditorState {
  return EditorState.create({
    doc: source.text,
    extensions: [
      common,
      highlighting(source),
      // Carriage returns stay in the text, since the tokens count them.
      EditorState.lineSeparator.of('\n'),
      EditorState.readOnly.of(true),
      EditorView.editable.of(false),
      EditorView.contentAttributes.of({ tabindex: '0' }),
    ],
  });
}

/** Brings the line into view, and with it the line `top` if both fit. */
export function scrollTo(
  { state: { doc } }: EditorView,
  { line, top }: { line: number; top: number },
): StateEffect<unknown> {
  const [anchor, head] = [top, line].map(
    (at) => doc.line(Math.max(1, Math.min(at, doc.lines))).from,
  );
  return EditorView.scrollIntoView(EditorSelection.range(anchor, head), { y: 'center' });
}
