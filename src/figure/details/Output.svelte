<!-- What the processes have printed so far. -->
<script lang="ts">
  import { countWhile } from '../../replay/history.ts';
  import { printable } from '../../replay/printable.ts';
  import Column from './Column.svelte';
  import type { DetailProps } from './props.ts';

  let { model, shown, words }: DetailProps = $props();

  const MOST_ROWS = 300;

  const trace = $derived(shown.run.trace);
  const count = $derived(
    countWhile(trace.output.length, (index) => trace.output[index].step <= shown.cursor.step),
  );
  const first = $derived(Math.max(0, count - MOST_ROWS));
</script>

<Column title={model.words.tabs.output} follow={count}>
  {#if first > 0}<p class="soft">{words.more(first)}</p>{/if}
  {#each trace.output.slice(first, count) as printed, index (printed)}
    {const { name, role } = $derived(trace.processes[printed.process])}
    {#if role === 'recover' && trace.output[first + index - 1]?.process !== printed.process}
      <p class="aside">{words.afterwards}</p>
    {/if}
    <div class={['printed', { failed: printed.stream === 'stderr' }]}>
      {#if shown.run.severalProcesses && role !== 'recover'}
        <b data-process={printed.process % 4}>{name}</b>
      {/if}
      <pre>{printable(printed.text)}</pre>
    </div>
  {:else}
    <p class="soft">{words.noOutput}</p>
  {/each}
</Column>
