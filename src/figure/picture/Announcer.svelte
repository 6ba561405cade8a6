<!-- Tells a screen reader the line of each step, and what the step changed. -->
<script lang="ts">
  import { sameContent } from '../../replay/panels.ts';
  import type { FigureModel, Shown } from '../state/model.svelte.ts';
  import { fileName } from '../words/outcome-words.ts';
  import { describePosition } from '../words/position-words.ts';
  import type { Scene } from '../state/scene.ts';
  import { describeChange, describeWritten } from '../words/content-words.ts';

  let { model, shown, scene }: { model: FigureModel; shown: Shown; scene: Scene } = $props();
  let previous: { shown: Shown; scene: Scene } | undefined;
  /** Where the figure opened. Empty once the reader has moved. */
  let opening: string | undefined;

  function changesSince(before: Scene): string[] {
    const variables = scene.written
      .filter(({ heap }) => heap.step === shown.cursor.step)
      .map((written) => `${written.name}: ${describeWritten(written, model.words)}`);
    const panels = scene.panels.flatMap(({ now }, index) => {
      const was = before.panels[index]?.now;
      if (sameContent(now, was)) return [];
      const panel = shown.run.scenario.panels[index];
      return `${model.say(panel.title)}: ${describeChange(panel, now, was, model.words)}`;
    });
    return [...variables, ...panels];
  }

  const announcement = $derived.by(() => {
    const before = previous;
    previous = { shown, scene };
    const { run, cursor } = shown;
    const { marker } = scene;
    const atBreakpoint = model.breakpoints.isHit && model.words.atBreakpoint;
    // A figure that has just loaded says nothing.
    const standing = `${cursor.step} ${cursor.moves} ${cursor.process} ${atBreakpoint}`;
    opening ??= standing;
    if (standing !== opening) opening = '';
    if (!before || opening) return '';
    return [
      cursor.process !== before.shown.cursor.process && run.trace.processes[cursor.process].name,
      marker && marker.file !== before.scene.marker?.file && fileName(marker.file),
      atBreakpoint,
      describePosition(shown, model.words),
      ...(before.shown.run === run ? changesSince(before.scene) : []),
    ]
      .filter(Boolean)
      .join('. ');
  });
</script>

<p class="unseen" aria-live="polite" aria-atomic="true">{announcement}</p>
