<!-- Raw text, with the changed lines marked. -->
<script lang="ts">
  import { excerpts, textRuns } from '../../replay/text-changes.ts';
  import { reveal } from './reveal.ts';

  let { text, before = text }: { text: string; before?: string } = $props();
  // A prop counts as changed at each step, but these only when the text is another.
  const is = $derived(text);
  const was = $derived(before);
  const runs = $derived(textRuns(...excerpts(is, was)));
  let pre: HTMLElement;

  $effect(() => {
    if (was && runs.length > 1) reveal([...pre.querySelectorAll('mark')].at(-1));
  });
</script>

<pre bind:this={pre}>{#each runs as run, index (index)}{#if run.changed}<mark>{run.text}</mark
      >{:else}{run.text}{/if}{/each}</pre>
