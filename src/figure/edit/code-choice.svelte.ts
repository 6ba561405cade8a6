// Which code a figure runs: the lesson's own, or what is in the editor. The editor loads on demand.

import { CHALLENGE, type Challenge, type Source } from '../../lesson/built.ts';
import type { Edits, FigureOptions, Place } from '../api.ts';
import { Code } from '../state/code-to-run.ts';
import { PARTS } from '../parts/parts.ts';
import type { Draft, Editor, EditorSetting } from './editor.svelte.ts';
import { editedSources, hasEdits, type Sources } from './edits.ts';
import { SavedEdits } from './saved.ts';

export class CodeChoice {
  readonly original: Code;
  editor: Editor | undefined = $state.raw();
  /** The editor was asked for, and its download failed. */
  editorFailed: boolean = $state(false);
  /** The files as they are on screen. */
  readonly sources: Sources = $derived.by(() =>
    editedSources(this.original.sources, this.editor?.edits),
  );
  readonly paths = $derived(Object.keys(this.sources).sort());
  readonly #options: FigureOptions;
  #setting: EditorSetting | undefined;
  #challenge: Challenge | undefined;
  /** The editor is needed for the reader's code, or only offered with the lesson's own. */
  #wanted: 'needed' | 'offered' | false = false;

  constructor(options: FigureOptions) {
    this.#options = options;
    this.original = new Code(options.lesson.sources, options.engine, true);
  }

  sourceOf(path: string): Source {
    return this.sources[path];
  }

  /** How a place says that this code is on screen. */
  get place(): Pick<Place, 'edits' | 'ownEdits'> {
    const { linked, draft } = this.#setting ?? {};
    if (linked) return { edits: linked };
    return (this.editor?.draft ?? draft)?.reason === 'link' ? { edits: {} } : { ownEdits: true };
  }

  /** Turns to the code that the place asks for. If it asks for none, what is on screen stays. */
  open(challenge: Challenge | undefined, { edits, ownEdits }: Place): void {
    const { edits: shown } = this.place;
    const isShown = edits ? JSON.stringify(edits) === JSON.stringify(shown) : !(ownEdits && shown);
    if (this.#setting && challenge === this.#challenge && isShown) return;
    this.close();
    this.#challenge = challenge;
    const { draft, ask } = (this.#setting = this.#settingFor(challenge, edits));
    if (ask || hasEdits(draft.edits) || draft.reason !== undefined) this.#wanted = 'needed';
    else if (this.#options.lesson.editable) this.#wanted = 'offered';
  }

  async edit(): Promise<void> {
    this.editorFailed = false;
    await this.#openEditor(PARTS.codeEditor.load()).catch((thrown: unknown) => {
      this.editorFailed = true;
      throw thrown;
    });
  }

  /** Puts other edits into the editor, and ends whatever the present ones are running. */
  replaceEdits(draft: Draft): void {
    this.editor = this.editor?.replacedBy(draft);
  }

  /** Goes back to the lesson's code, or from a link's to the reader's own. */
  closeEditor(): void {
    const wasLinked = this.#setting?.linked;
    const challenge = this.#challenge;
    if (wasLinked) return this.open(challenge, { ownEdits: true });
    const { editor } = this;
    if (editor) this.#setting = { ...editor.setting, draft: editor.draft };
    editor?.close();
    this.editor = undefined;
    this.#wanted = false;
  }

  /** Settles once the code on screen is the code that will run. */
  async opened(): Promise<void> {
    if (!this.#wanted || this.editor) return;
    await (this.#wanted === 'needed' ? this.edit() : this.#openEditor());
  }

  /** Nothing for code from a link, until the reader has agreed to run it. */
  async toRun(): Promise<Code | undefined> {
    if (this.#wanted && !this.editor) await this.opened();
    return this.editor ? this.editor.toRun() : this.original;
  }

  close(): void {
    this.editor?.close();
    this.editor = this.#setting = undefined;
    this.#wanted = false;
  }

  /** The text area is most of the download. Without it the code is shown as a listing. */
  async #openEditor(textArea?: Promise<void>): Promise<void> {
    const setting = this.#setting;
    const parts = [import('./editor.svelte.ts'), PARTS.editBar.load(), textArea] as const;
    const [{ Editor }] = await Promise.all(parts);
    if (setting && setting === this.#setting) this.editor ??= new Editor(setting);
  }

  /** A lesson, its challenge and each link's code keep their edits apart. */
  #settingFor(challenge: Challenge | undefined, edits: Edits | undefined): EditorSetting {
    const { editing, origin } = this.#options;
    const linked = hasEdits(edits) ? edits : undefined;
    const keyIn = (figure: string): string =>
      [figure, challenge && CHALLENGE, linked && JSON.stringify(linked)].filter(Boolean).join(' ');
    const saved = new SavedEdits(
      keyIn(editing.storageKey),
      this.original.sources,
      editing.isAbandoned,
    );
    let draft: Draft = saved.open(keyIn(editing.formerKey ?? editing.storageKey));
    if (linked && !hasEdits(draft.edits)) draft = { edits: linked };
    // A link with no edits means the original code. The reader's own stay in storage meanwhile.
    else if (edits && !linked && hasEdits(draft.edits)) draft = { edits: {}, reason: 'link' };
    const ask = linked !== undefined || origin === 'link';
    const { openSandbox } = editing;
    return {
      original: this.original,
      saved,
      draft,
      linked,
      ask,
      only: challenge?.file,
      openSandbox,
    };
  }
}
