// Which code a figure runs: the lesson's own, or what is in the editor. The editor loads on demand.

import { CHALLENGE, type Challenge } from '../../lesson/built.ts';
import type { Edits, FigureOptions } from '../api.ts';
import type { Code } from '../run.ts';
import type { Editor, EditorSetting } from './editor.svelte.ts';
import { savedEdits } from './saved.ts';

export class CodeChoice {
  readonly original: Code;
  editor: Editor | undefined = $state.raw();
  readonly #options: FigureOptions;
  #setting: EditorSetting | undefined;
  #wanted = false;

  constructor(options: FigureOptions) {
    this.#options = options;
    this.original = { sources: options.lesson.sources, engine: options.engine, original: true };
  }

  /** A lesson, its challenge and each link's code keep their edits apart. */
  open(challenge?: Challenge, linked?: Edits): void {
    const { lesson, editing } = this.#options;
    if (!editing) return;
    const { storageKey, openSandbox } = editing;
    if (linked && Object.keys(linked).length === 0) linked = undefined;
    const parts = [storageKey, challenge && CHALLENGE, linked && JSON.stringify(linked)];
    const key = parts.filter(Boolean).join(' ');
    if (key === this.#setting?.key) return;
    this.close();
    this.#setting = { key, linked, only: challenge?.file, original: this.original, openSandbox };
    this.#wanted = Boolean(linked ?? savedEdits(key) ?? lesson.editable);
  }

  async edit(): Promise<void> {
    const setting = this.#setting;
    const { Editor } = await import('./editor.svelte.ts');
    if (setting && setting === this.#setting) this.editor ??= new Editor(setting);
  }

  /** Nothing while code from a link waits for the reader's word. */
  async toRun(): Promise<Code | undefined> {
    if (this.#wanted && !this.editor) await this.edit();
    return this.editor ? this.editor.toRun() : this.original;
  }

  close(): void {
    this.editor?.close();
    this.editor = this.#setting = undefined;
    this.#wanted = false;
  }
}
