<!-- Buttons that let the reader choose whose disk call goes next. -->
<script lang="ts">
  import type { Cursor } from '../../replay/route.ts';
  import { cursorAfterAdvance, pendingMove, planWith } from '../../replay/schedule.ts';
  import { pressQueue } from '../latest-job.svelte.ts';
  import type { FigureModel, Shown } from '../model.svelte.ts';
  import type { Run } from '../run.ts';
  import { LANE_WORDS } from './words.ts';

  let { model, shown }: { model: FigureModel; shown: Shown } = $props();
  const words = $derived(LANE_WORDS[model.language]);
  const trace = $derived(shown.run.trace);
  const made = $derived(shown.cursor.moves);
  // svelte-ignore state_referenced_locally
  const press = pressQueue(model.jobs);

  function advance(process: number): void {
    const next = pendingMove(trace, made, process);
    if (next === undefined) return;
    const after = made + 1;
    const open = ({ route }: Run): Cursor => cursorAfterAdvance(route, after);
    if (next === made) model.goTo(open(shown.run));
    else model.replan(planWith(trace, made, next), open);
  }

  function undo(): void {
    if (made > 0) model.goTo(cursorAfterAdvance(shown.run.route, made - 1));
  }
</script>

<div class="scheduler" role="group" aria-label={words.schedule}>
  {#each trace.processes as { name, role }, process (process)}
    {#if role === 'stage'}
      <button
        data-process={process % 4}
        aria-disabled={pendingMove(trace, made, process) === undefined}
        onclick={() => press(() => advance(process))}
      >
        {words.advance(name)}
      </button>
    {/if}
  {/each}
  <button aria-disabled={made === 0} onclick={() => press(undo)}>{words.undo}</button>
  {#if shown.run.scenario.manual}<span>{words.hint}</span>{/if}
</div>
