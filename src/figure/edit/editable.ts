// CodeMirror, set up for changing a source. Tab is left to the browser, so it never traps.

import { defaultKeymap, history, historyKeymap } from '@codemirror/commands';
import { typescriptLanguage } from '@codemirror/lang-javascript';
import { bracketMatching, indentOnInput, syntaxHighlighting } from '@codemirror/language';
import { EditorState, type Extension } from '@codemirror/state';
import { EditorView, keymap, type ViewUpdate } from '@codemirror/view';
import { tokenHighlighter } from '../../lesson/highlight.ts';

export interface Editing {
  /** Where the caret starts. */
  line: number;
  /** False for a data file, which is not coloured. */
  isProgram: boolean;
  onUpdate(update: ViewUpdate): void;
  onRun(): void;
  onBreakpoint(line: number): void;
}

const highlighting = syntaxHighlighting(tokenHighlighter((kind) => `token-${kind}`));

export function editableState(doc: string, common: Extension, editing: Editing): EditorState {
  const run = (): boolean => (editing.onRun(), true);
  const breakpoint = ({ state }: EditorView): boolean => {
    editing.onBreakpoint(state.doc.lineAt(state.selection.main.head).number);
    return true;
  };
  const lines = EditorState.create({ doc }).doc;
  return EditorState.create({
    doc: lines,
    selection: { anchor: lines.line(Math.min(editing.line, lines.lines)).from },
    extensions: [
      common,
      editing.isProgram ? typescriptLanguage : [],
      highlighting,
      history(),
      indentOnInput(),
      bracketMatching(),
      keymap.of([
        { key: 'Mod-Enter', run },
        { key: 'F9', run: breakpoint },
        ...defaultKeymap,
        ...historyKeymap,
      ]),
      EditorView.updateListener.of(editing.onUpdate),
    ],
  });
}
