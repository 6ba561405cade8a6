<!-- The call that the marked line belongs to, with the values that it was given. -->
<script lang="ts">
  import { callAt } from '../../replay/stack.ts';
  import type { FigureModel, Shown } from '../state/model.svelte.ts';
  import type { Marker } from '../state/scene.ts';
  import { describeCall } from './call-words.ts';

  let { model, shown, marker }: { model: FigureModel; shown: Shown; marker: Marker } = $props();
  const { run, cursor, page } = $derived(shown);
  const { fn, given } = $derived(callAt(run.trace, page, marker.step));
  const call = $derived(describeCall({ fn, given }, model.words));
</script>

{#if call || fn.package || run.severalProcesses}
  <p class="call-line">
    {#if run.severalProcesses}
      <span class="process" data-process={cursor.process % 4}>
        {run.trace.processes[cursor.process].name}
      </span>
    {/if}
    {#if call}
      <b>{call.name}</b>({#each call.given ?? [] as { name, text }, index (index)}{index > 0
          ? ', '
          : ''}<span class="argument"><i>{name}:</i> {text}</span>{/each}{call.given ? '' : '…'})
    {/if}
    {#if fn.package}<i class="package">{fn.package}</i>{/if}
  </p>
{/if}
