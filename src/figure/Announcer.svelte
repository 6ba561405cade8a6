<!-- Tells a screen reader the line of each step, and what the step changed. -->
<script lang="ts">
  import { sameContent } from '../replay/panels.ts';
  import type { FigureModel, Shown } from './model.svelte.ts';
  import { describePosition } from './position-words.ts';
  import type { Scene } from './scene.ts';
  import { describeChange } from './views/describe.ts';

  let { model, shown, scene }: { model: FigureModel; shown: Shown; scene: Scene } = $props();
  let previous: { shown: Shown; scene: Scene } | undefined;

  const announcement = $derived.by(() => {
    const before = previous?.shown.run === shown.run ? previous.scene : undefined;
    previous = { shown, scene };
    if (!before) return '';
    const changes = scene.panels.flatMap(({ now }, index) => {
      const was = before.panels[index]?.now;
      if (sameContent(now, was)) return [];
      const panel = shown.run.scenario.panels[index];
      return `${model.say(panel.title)}: ${describeChange(panel, now, was, model.words)}`;
    });
    return [describePosition(shown, model.words), ...changes].join('. ');
  });
</script>

<p class="unseen" aria-live="polite" aria-atomic="true">{announcement}</p>
