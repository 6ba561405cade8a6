// The reader's changes to the sources, and the sandbox that runs them.

import type { EditorState } from '@codemirror/state';
import { sameData } from '../../replay/data.ts';
import type { EditingOptions, Edits, Sandbox } from '../api.ts';
import { Code } from '../state/code-to-run.ts';
import { withAddedRoles } from './added-roles.ts';
import type { Editing } from './editable.ts';
import { editedSources, hasEdits, textsOf, withEdit } from './edits.ts';
import { withEditedData, withSpecsChanged } from './edits.ts';
import { newId, type SavedEdits, type Version } from './saved.ts';

export interface Draft {
  edits: Edits;
  /** Why they are not the edits that the reader had. */
  reason?: 'reset' | 'removed' | 'outdated' | 'link';
  /** What Undo brings back. */
  before?: Edits;
}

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
  /** What the editor opened with, until the reader changes something. */
  opened: Draft | undefined = $state.raw();
  /** The reader's other versions of the code, the latest first. */
  earlier: Version[] = $state.raw([]);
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
  /** Names the version that this editor writes. */
  readonly #id = newId();
  #sandbox: Promise<Sandbox> | undefined;

  constructor(setting: EditorSetting) {
    const { draft, ask, only } = (this.setting = setting);
    const found = Object.entries(draft.edits);
    this.edits = Object.fromEntries(found.filter(([path]) => this.mayEdit(path)));
    this.opened = draft;
    this.allowed = !ask;
    this.openFile = ask ? Object.keys(this.edits).find((path) => this.edits[path]) : only;
    this.listEarlier();
  }

  /** Each once, and without the one on screen. Call it when another tab has saved. */
  listEarlier(): void {
    const listed: Version[] = [];
    for (const version of this.setting.saved.restorable()) {
      const isKnown = [this, ...listed].some(({ edits }) => sameData(edits, version.edits));
      if (hasEdits(version.edits) && !isKnown) listed.push(version);
    }
    this.earlier = listed;
  }

  /** The compiler downloads while the reader types. A failure shows when they run their code. */
  fetchCompiler(): void {
    this.#openSandbox().catch(() => {});
  }

  get draft(): Draft {
    return { ...this.opened, edits: this.edits };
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
      if (docChanged) this.write(path, state.doc.toString());
    };
    return (this.#states[path] ??= create(this.#textOf(path), onUpdate));
  }

  /** Changes or adds a file. */
  write(path: string, text: string): void {
    this.#change(path, this.#with(path, text));
  }

  renameFile(from: string, to: string): void {
    const text = this.#textOf(from);
    delete this.#states[from];
    this.#change(to, withEdit(this.#with(from, null), this.setting.original.sources, to, text));
  }

  withoutEdits(): Draft {
    return { edits: {}, reason: 'reset', before: this.edits };
  }

  withoutFile(path: string): Draft {
    return { edits: this.#with(path, null), reason: 'removed', before: this.edits };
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

  /** The next editor writes another version, so this one's stays. */
  replacedBy(draft: Draft): Editor {
    this.close();
    const next = new Editor({ ...this.setting, draft, ask: !this.allowed });
    next.#save();
    return next;
  }

  close(): void {
    this.#sandbox?.then((sandbox) => sandbox.close()).catch(() => {});
  }

  #textOf(path: string): string {
    return editedSources(this.setting.original.sources, this.edits)[path].text;
  }

  #with(path: string, text: string | null): Edits {
    return withEdit(this.edits, this.setting.original.sources, path, text);
  }

  #change(path: string, edits: Edits): void {
    this.edits = edits;
    this.opened = undefined;
    this.openFile = path;
    this.#save();
  }

  #save(): void {
    this.kept = this.setting.saved.save(this.#id, this.edits);
    this.listEarlier();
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
    return new Code(sources, engine, false, (scenario) =>
      withAddedRoles(scenario, original.sources, sources),
    );
  }
}
