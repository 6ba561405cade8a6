<!-- The machine's time since the run began, for a program that reads the clock or waits. -->
<script lang="ts">
  import { clockAt, describeSpan } from '../../replay/clock.ts';
  import { subjectAmong, TIME } from '../../views/subjects.ts';
  import type { FigureModel, Shown } from '../state/model.svelte.ts';

  let { model, shown }: { model: FigureModel; shown: Shown } = $props();
  const clock = $derived(clockAt(shown.run.trace, shown.cursor));
</script>

{#if clock}
  <p class="clock" title={model.words.clock} data-subject={subjectAmong(shown.subjects, TIME)}>
    <svg class="icon" viewBox="0 0 16 16" role="img" aria-label={model.words.clock}>
      <path d="M8 1.8a6.2 6.2 0 1 0 .01 0M8 4.5V8l2.5 1.5" />
    </svg>
    {describeSpan(clock.elapsed, model.language)}
  </p>
{/if}
