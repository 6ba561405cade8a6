// Which source file the figure shows: that of the marked line, or the one that the reader chose.

import type { FigureModel } from '../state/model.svelte.ts';
import type { Scene } from '../state/scene.ts';
import { errorLineOf } from './line-marks.ts';

const PACKAGES = 'node_modules/';

export class FileInView {
  readonly #model: FigureModel;
  readonly #scene: () => Scene | undefined;
  #last: string | undefined;

  /** Absent while the code differs from what ran, since a run's marks belong to that text. */
  readonly scene = $derived.by(() => (this.#model.stale ? undefined : this.#scene()));
  readonly error = $derived.by(() => (this.#model.stale ? undefined : errorLineOf(this.#model)));
  /** The files to choose from. A package's are many, so only one that is in view is among them. */
  readonly paths = $derived.by(() =>
    this.#model.code.paths.filter((path) => path === this.path || !path.startsWith(PACKAGES)),
  );
  /** The reader's choice holds until the next step. */
  path: string = $derived.by(() => {
    const { code, scenario } = this.#model;
    const opening = scenario.focusFile ?? scenario.spec.stages[0][0].file;
    const marked = this.scene?.marker?.file;
    const wishes = [this.error?.file, code.editor?.openFile, marked, this.#last, opening];
    return (this.#last = wishes.find((path) => path && code.paths.includes(path))!);
  });

  constructor(model: FigureModel, scene: () => Scene | undefined) {
    this.#model = model;
    this.#scene = scene;
  }

  choose(path: string): void {
    const { editor } = this.#model.code;
    this.path = this.#last = path;
    if (editor) editor.openFile = path;
  }
}
