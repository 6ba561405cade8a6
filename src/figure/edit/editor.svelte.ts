// The reader's changes to the sources, and the sandbox that runs them.

import type { EditorState, Extension } from '@codemirror/state';
import { sameData } from '../../replay/data.ts';
import type { EditingOptions, Edits, Sandbox } from '../api.ts';
import { Code } from '../code-to-run.svelte.ts';
import { editableState, type Editing } from './editable.ts';
import { savedEdits, saveEdits } from './saved.ts';

export interface EditorSetting extends Pick<EditingOptions, 'openSandbox'> {
  original: Code;
  /** Where the edits are saved. */
  key: string;
  /** The edits that a link brought. */
  linked?: Edits;
  /** The one file that may be changed, if there is such a limit. */
  only?: string;
}

export class Editor {
  readonly setting: EditorSetting;
  /** The files that differ from the lesson's. */
  edits: Edits = $state.raw({});
  /** False until the reader has asked to run code from a link. */
  allowed: boolean = $state(true);
  /** False when the browser would not store the latest change. */
  kept: boolean = $state(true);
  /** The file that stays in view while the reader works on it. */
  openFile: string | undefined = $state();
  #ran: { edits: Edits; code: Promise<Code> } | undefined = $state.raw();
  readonly changedSinceRun = $derived(
    this.allowed && !sameData(this.edits, this.#ran?.edits ?? {}),
  );
  /** So that each file keeps its history and its selection. */
  readonly #states: Record<string, EditorState> = Object.create(null);
  #sandbox: Promise<Sandbox> | undefined;

  constructor(setting: EditorSetting) {
    this.setting = setting;
    const found = Object.entries(savedEdits(setting.key) ?? setting.linked ?? {});
    this.edits = Object.fromEntries(found.filter(([path]) => this.mayEdit(path)));
    this.allowed = !setting.linked;
    this.openFile = setting.linked ? Object.keys(this.edits)[0] : setting.only;
    // The compiler downloads while the reader types. A failure shows when they run their code.
    this.#openSandbox().catch(() => {});
  }

  mayEdit(path: string): boolean {
    return (this.setting.only ?? path) === path;
  }

  stateOf(path: string, common: Extension, editing: Omit<Editing, 'onUpdate'>): EditorState {
    const onUpdate: Editing['onUpdate'] = ({ state, docChanged }) => {
      this.#states[path] = state;
      if (docChanged) this.#change(path, state.doc.toString());
    };
    const text = (): string => this.edits[path] ?? this.setting.original.sources[path].text;
    return (this.#states[path] ??= editableState(text(), common, { ...editing, onUpdate }));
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

  forget(): void {
    saveEdits(this.setting.key, {});
  }

  close(): void {
    this.#sandbox?.then((sandbox) => sandbox.close()).catch(() => {});
  }

  #change(path: string, text: string): void {
    const isOriginal = text === this.setting.original.sources[path]?.text;
    const change = (edits: Edits = {}): Edits => {
      const others = Object.entries(edits).filter(([other]) => other !== path);
      return Object.fromEntries(isOriginal ? others : [...others, [path, text]]);
    };
    this.edits = change(this.edits);
    this.openFile = path;
    // Another tab may have saved another file since.
    const { key } = this.setting;
    this.kept = saveEdits(key, change({ ...this.edits, ...savedEdits(key) }));
  }

  #openSandbox(): Promise<Sandbox> {
    return (this.#sandbox ??= this.setting.openSandbox().catch((thrown: unknown) => {
      this.#sandbox = undefined;
      throw thrown;
    }));
  }

  async #codeWith(edits: Edits): Promise<Code> {
    const { original } = this.setting;
    if (Object.keys(edits).length === 0) return original;
    const changed = Object.entries(edits).map(([path, text]) => [path, { text, tokens: [] }]);
    const sources: Code['sources'] = { ...original.sources, ...Object.fromEntries(changed) };
    const texts = Object.entries(sources).map(([path, { text }]) => [path, text]);
    const engine = (await this.#openSandbox()).engineFor(Object.fromEntries(texts));
    return new Code(sources, engine, false);
  }
}
