<!-- Raw text, with the changed lines marked. -->
<script lang="ts" module>
  import { earlierContents, lastContent, type Chunk, type ViewProps } from '../chunk.ts';
  import { isShort, textOf } from './text-of.ts';

  export { default as css } from './view.css?inline';

  const LINE = 17;
  const MOST_LINES = 8;

  const linesOf = (text: string): number => text.trimEnd().split('\n', MOST_LINES).length;

  export const roomOf: Chunk['roomOf'] = (run, panel) => {
    const last = textOf(lastContent(run, panel));
    const earlier = linesOf(last) < MOST_LINES ? earlierContents(run, panel).map(textOf) : [];
    const texts = [last, ...earlier];
    const large = texts.every(isShort);
    const height = (Math.max(...texts.map(linesOf)) + 1) * LINE + 8;
    return { width: large ? 120 : 200, height, large };
  };
</script>

<script lang="ts">
  import { excerpts, textRuns } from '../../replay/text-changes.ts';
  import { reveal } from '../reveal.ts';

  let { now, before = now, room }: ViewProps = $props();
  // A prop counts as changed at each step, but these only when the text is another.
  const is = $derived(textOf(now));
  const was = $derived(textOf(before));
  const runs = $derived(textRuns(...excerpts(is, was)));
  let pre: HTMLElement;

  $effect(() => {
    if (was && runs.length > 1) reveal([...pre.querySelectorAll('mark')].at(-1));
  });
</script>

<pre
  bind:this={pre}
  class={{
    short: room.large && isShort(is),
  }}>{#each runs as run, index (index)}{#if run.changed}<mark>{run.text}</mark
      >{:else}{run.text}{/if}{/each}</pre>
