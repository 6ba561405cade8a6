<!-- Everything that makes the scenario: its files, its setup, its processes and its plan. -->
<script lang="ts">
  import type { ProcessSpec } from '../../trace/spec.ts';
  import Column from './Column.svelte';
  import type { DetailProps } from './props.ts';

  let { shown, words }: DetailProps = $props();
  const run = $derived(shown.run);
  const spec = $derived(run.spec);
  const given = $derived(Object.entries(spec.files ?? {}));
</script>

{#snippet file(name: string, text: string, open = false)}
  <details {open}>
    <summary>{name}</summary>
    <pre class="inner">{text}</pre>
  </details>
{/snippet}

{#snippet processes(list: ProcessSpec[], open = false)}
  {#each list as { file: path, args = [] }, index (index)}
    {@render file([path, ...args].join(' '), run.code.sources[path]?.text, open && index === 0)}
  {/each}
{/snippet}

<Column title={words.call}>
  {@render processes(spec.stages.flat(), true)}
</Column>
<Column title={words.plan}>
  <p>{spec.plan || words.noPlan}</p>
  {#if given.length > 0}
    <p class="heading">{words.given}</p>
    {#each given as [path, bytes] (path)}
      {@render file(path, typeof bytes === 'string' ? bytes : new TextDecoder().decode(bytes))}
    {/each}
  {/if}
  {#if spec.setup?.length}
    <p class="heading">{words.setup}</p>
    {@render processes(spec.setup)}
  {/if}
  {#if spec.recover}
    <p class="heading">{words.recover}</p>
    {@render processes([spec.recover])}
  {/if}
</Column>
