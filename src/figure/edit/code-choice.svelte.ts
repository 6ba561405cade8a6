// Which code a figure runs: the lesson's own, or what is in the editor. The editor loads on demand.

import { CHALLENGE, type Challenge } from '../../lesson/built.ts';
import type { Edits, FigureOptions } from '../api.ts';
import { Code } from '../code-to-run.svelte.ts';
import { PARTS } from '../parts.ts';
import type { Editor, EditorSetting } from './editor.svelte.ts';
import { savedEdits } from './saved.ts';

export class CodeChoice {
  readonly original: Code;
  editor: Editor | undefined = $state.raw();
  readonly #options: FigureOptions;
  #setting: Omit<EditorSetting, 'original'> | undefined;
  #wanted = false;

  constructor(options: FigureOptions) {
    this.#options = options;
    const { lesson, engine, allSources } = options;
    this.original = new Code(lesson.sources, engine, true, allSources);
  }

  /** A lesson, its challenge and each link's code keep their edits apart. */
  open(challenge?: Challenge, linked?: Edits): void {
    const { lesson, editing } = this.#options;
    const { storageKey, openSandbox } = editing;
    if (linked && Object.keys(linked).length === 0) linked = undefined;
    const parts = [storageKey, challenge && CHALLENGE, linked && JSON.stringify(linked)];
    const key = parts.filter(Boolean).join(' ');
    if (key === this.#setting?.key) return;
    this.close();
    this.#setting = { key, linked, only: challenge?.file, openSandbox };
    this.#wanted = Boolean(linked ?? savedEdits(key) ?? lesson.editable);
  }

  async edit(): Promise<void> {
    const setting = this.#setting;
    const [{ Editor }, original] = await Promise.all([
      import('./editor.svelte.ts'),
      this.original.whole(),
      PARTS.editBar.load(),
    ]);
    if (setting && setting === this.#setting) this.editor ??= new Editor({ ...setting, original });
  }

  /** Nothing while code from a link waits for the reader's word. */
  async toRun(needsText: boolean): Promise<Code | undefined> {
    if (this.#wanted && !this.editor) await this.edit();
    if (this.editor) return this.editor.toRun();
    return needsText ? this.original.whole() : this.original;
  }

  close(): void {
    this.editor?.close();
    this.editor = this.#setting = undefined;
    this.#wanted = false;
  }
}
