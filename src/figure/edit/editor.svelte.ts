// The reader's changes to the sources, and the sandbox that runs them.

import type { EditorState } from '@codemirror/state';
import { sameData } from '../../replay/data.ts';
import type { EditingOptions, Edits, Sandbox } from '../api.ts';
import { Code } from '../state/code-to-run.ts';
import type { Editing } from './editable.ts';
import { editedSources, hasEdits, textsOf, withEdit } from './edits.ts';
import { withEditedData, withSpecsChanged } from './edits.ts';
import type { Draft, SavedEdits } from './saved.ts';

export interface EditorSetting extends Pick<EditingOptions, 'openSandbox'> {
  original: Code;
  saved: SavedEdits;
  /** What the editor opens with. */
  draft: Draft;
  /** The edits that a link brought. */
  linked?: Edits;
  /** The code comes from a link, and runs only when the reader asks. */
  ask: boolean;
  /** The one file that may be changed, if there is such a limit. */
  only?: string;
}

export class Editor {
  readonly setting: EditorSetting;
  /** The files that differ from the lesson's. */
  edits: Edits = $state.raw({});
  reason: Draft['reason'] = $state();
  /** False until the reader has asked to run code from a link. */
  allowed: boolean = $state(true);
  /** False when the browser would not store the latest change. */
  kept: boolean = $state(true);
  /** The file that stays in view while the reader works on it. */
  openFile: string | undefined = $state();
  /** The edits that were last sent to run. */
  #ran: { edits: Edits; code: Promise<Code> } | undefined = $state.raw();
  readonly changedSinceRun = $derived(
    this.allowed && !sameData(this.edits, this.#ran?.edits ?? {}),
  );
  /** So that each file keeps its history and its selection. */
  readonly #states: Record<string, EditorState> = Object.create(null);
  #sandbox: Promise<Sandbox> | undefined;

  constructor(setting: EditorSetting) {
    const { draft, ask, only } = (this.setting = setting);
    const found = Object.entries(draft.edits);
    this.edits = Object.fromEntries(found.filter(([path]) => this.mayEdit(path)));
    this.reason = draft.reason;
    this.allowed = !ask;
    this.openFile = ask ? Object.keys(this.edits).find((path) => this.edits[path]) : only;
  }

  /** The compiler downloads while the reader types. A failure shows when they run their code. */
  fetchCompiler(): void {
    this.#openSandbox().catch(() => {});
  }

  get draft(): Draft {
    return { edits: this.edits, aside: this.setting.draft.aside, reason: this.reason };
  }

  mayEdit(path: string): boolean {
    return (this.setting.only ?? path) === path;
  }

  /** The caller brings `create`, so that this file comes without CodeMirror. */
  stateOf(
    path: string,
    create: (text: string, onUpdate: Editing['onUpdate']) => EditorState,
  ): EditorState {
    const onUpdate: Editing['onUpdate'] = ({ state, docChanged }) => {
      this.#states[path] = state;
      if (docChanged) this.#change(path, state.doc.toString());
    };
    return (this.#states[path] ??= create(this.#textOf(path), onUpdate));
  }

  addFile(path: string): void {
    this.#change(path, '');
  }

  renameFile(from: string, to: string): void {
    const text = this.#textOf(from);
    delete this.#states[from];
    this.#change(from, null);
    this.#change(to, text);
  }

  followRun(): void {
    this.openFile = undefined;
  }

  toRun(): Promise<Code> | undefined {
    if (!this.allowed) return undefined;
    if (!this.#ran || this.changedSinceRun) {
      const ran = (this.#ran = { edits: this.edits, code: this.#codeWith(this.edits) });
      ran.code.catch(() => this.#ran === ran && (this.#ran = undefined));
    }
    return this.#ran.code;
  }

  replacedBy(draft: Draft): Editor {
    this.close();
    const next = new Editor({ ...this.setting, draft, ask: !this.allowed });
    next.kept = this.setting.saved.save(draft);
    return next;
  }

  close(): void {
    this.#sandbox?.then((sandbox) => sandbox.close()).catch(() => {});
  }

  #textOf(path: string): string {
    return editedSources(this.setting.original.sources, this.edits)[path].text;
  }

  #change(path: string, text: string | null): void {
    const { saved, original, draft } = this.setting;
    // Another tab may have saved another file since.
    const others = Object.entries(saved.edits).filter(([name, its]) => its !== draft.aside[name]);
    const all = { ...this.edits, ...Object.fromEntries(others) };
    this.edits = withEdit(this.edits, original.sources, path, text);
    this.reason = undefined;
    this.openFile = path;
    this.kept = saved.save({ ...draft, edits: withEdit(all, original.sources, path, text) });
  }

  #openSandbox(): Promise<Sandbox> {
    return (this.#sandbox ??= this.setting.openSandbox().catch((thrown: unknown) => {
      this.#sandbox = undefined;
      throw thrown;
    }));
  }

  async #codeWith(edits: Edits): Promise<Code> {
    const { original } = this.setting;
    if (!hasEdits(edits)) return original;
    const sources = editedSources(original.sources, edits);
    const engine = withSpecsChanged(
      (await this.#openSandbox()).engineFor(textsOf(sources)),
      (spec) => withEditedData(spec, original.sources, edits),
    );
    return new Code(sources, engine, false);
  }
}
