// CodeMirror, set up for changing a source. Tab is left to the browser, so it never traps.

import { defaultKeymap, history, historyKeymap } from '@codemirror/commands';
import { typescriptLanguage } from '@codemirror/lang-javascript';
import {
  bracketMatching,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from '@codemirror/language';
import { Compartment, EditorState, type Extension } from '@codemirror/state';
import { EditorView, keymap, ViewPlugin, type ViewUpdate } from '@codemirror/view';
import { extensionOf, languageOfFile } from '../../lesson/file-kinds.ts';
import { tokenHighlighter } from '../../lesson/highlight.ts';

export interface Editing {
  /** Where the caret starts. */
  line: number;
  /** It says which language to colour. A data file has none. */
  path: string;
  onUpdate(update: ViewUpdate): void;
  onRun(): void;
  onBreakpoint(line: number): void;
}

const highlighting = syntaxHighlighting(tokenHighlighter((kind) => `token-${kind}`));

/** Python's grammar is a download of its own. Until it has come, the text is plain. */
function python(): Extension {
  const language = new Compartment();
  const loader = ViewPlugin.define((view) => {
    import('@codemirror/lang-python').then(
      ({ pythonLanguage }) => view.dispatch({ effects: language.reconfigure(pythonLanguage) }),
      () => {},
    );
    return {};
  });
  return [language.of(loader), indentUnit.of('    ')];
}

function languageOf(path: string): Extension {
  if (extensionOf(path) === 'py') return python();
  return languageOfFile(path) ? typescriptLanguage : [];
}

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
      languageOf(editing.path),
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
