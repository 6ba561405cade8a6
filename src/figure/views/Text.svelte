<!-- Raw text, with the changed lines marked. -->
<script lang="ts">
  import { textRuns } from '../../replay/text-changes.ts';
  import { reveal } from './reveal.ts';

  let { text, before }: { text: string; before: string } = $props();
  const runs = $derived(textRuns(text, before));
  let pre: HTMLElement;

  $effect(() => {
    if (before && runs.length > 1) reveal([...pre.querySelectorAll('mark')].at(-1));
  });
</script>

<pre bind:this={pre}>{#each runs as run, index (index)}{#if run.changed}<mark>{run.text}</mark
      >{:else}{run.text}{/if}{/each}</pre>
