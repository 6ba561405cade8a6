<!-- The disk calls so far, and the files that are there now. -->
<script lang="ts">
  import { valueAt } from '../../replay/history.ts';
  import { effectOf } from '../words/move-words.ts';
  import { targetOf } from '../words/position-words.ts';
  import Column from './Column.svelte';
  import type { DetailProps } from './props.ts';

  let { model, shown, words }: DetailProps = $props();

  const MOST_ROWS = 100;

  const run = $derived(shown.run);
  const made = $derived(shown.cursor.moves);
  const first = $derived(Math.max(0, made - MOST_ROWS));
  const entries = $derived(valueAt(shown.page?.disk, made) ?? []);
</script>

<Column title={words.calls} follow={made}>
  {#if made === 0}<p class="soft">{words.noCalls}</p>{/if}
  {#if first > 0}<p class="soft">{words.more(first)}</p>{/if}
  <ol class="log">
    {#each run.trace.moves.slice(first, made) as move, index (move)}
      <li class={{ failed: move.error || move.fault }}>
        <button
          aria-label={model.words.breakCall(move.op)}
          onclick={() => model.pick(first + index)}
        >
          {move.op}
        </button>
        <span>
          {#if run.severalProcesses && move.process >= 0}
            <b data-process={move.process % 4}>{run.trace.processes[move.process].name}</b>
          {/if}
          {targetOf(move)}
        </span>
        <span class="effect">
          {effectOf(run.trace, first + index, model.language, shown.page)}
        </span>
      </li>
    {/each}
  </ol>
</Column>
<Column title={words.files}>
  <ul>
    {#each entries.slice(0, MOST_ROWS) as { path, kind, size, nameDurable, dataDurable } (path)}
      <li class="entry">
        {path}{kind === 'folder' ? '/' : ''}
        {#if kind === 'file'}<span class="soft">{words.bytes(size)}</span>{/if}
        {#if !nameDurable}<span class="at-risk">{model.words.atRisk.name}</span>{/if}
        {#if kind === 'file' && !dataDurable}<span class="at-risk">
            {model.words.atRisk.data}
          </span>{/if}
      </li>
    {/each}
  </ul>
  {#if entries.length === 0}<p class="soft">{shown.page ? words.noFiles : '…'}</p>{/if}
  {#if entries.length > MOST_ROWS}<p class="soft">{words.more(entries.length - MOST_ROWS)}</p>{/if}
</Column>
