<!-- One name and its value. An object opens to show its entries. -->
<script lang="ts">
  import { entriesOf, objectOf, preview, type Heap, type Variable } from '../../replay/values.ts';
  import Tree from './Tree.svelte';
  import type { DetailWords } from './words.ts';

  interface Props {
    heap: Heap;
    variable: Variable;
    words: DetailWords;
    note?: string;
  }

  let { heap, variable, words, note }: Props = $props();
  let open = $state(false);
  const object = $derived(objectOf(heap, variable.value));
  const brief = $derived(preview(heap, variable.value));
  const longText = $derived(brief.endsWith("…'") ? `${variable.value}` : undefined);
</script>

{#snippet line()}
  <b>{variable.name}</b>
  {brief}
  {#if note}<span class="changed">{note}</span>{/if}
{/snippet}

{#if object?.values.length || longText}
  <details bind:open>
    <summary>{@render line()}</summary>
    {#if open}
      <div class="inner">
        {#if longText}<pre>{longText}</pre>{/if}
        {#each entriesOf(heap, variable.value) as entry, index (index)}
          <Tree {heap} variable={entry} {words} />
        {/each}
        {#if object?.omitted}<p class="soft">{words.more(object.omitted)}</p>{/if}
      </div>
    {/if}
  </details>
{:else}
  <p class="leaf">{@render line()}</p>
{/if}
