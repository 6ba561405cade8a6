<!-- The author's words on this step. -->
<script lang="ts">
  import { captionAt } from '../replay/captions.ts';
  import type { FigureModel, Shown } from './model.svelte.ts';
  import Prose from './Prose.svelte';

  let { model, shown }: { model: FigureModel; shown: Shown } = $props();
  const run = $derived(shown.run);
  const texts = $derived(run.captions.texts.map((text) => model.say(text)));
  const index = $derived(captionAt(run.route, run.captions, shown.cursor));
</script>

{#if texts.length > 0}
  <div class="caption stack" aria-live="polite">
    {#each texts as text, each (each)}<p class="sizer" data-text={text}></p>{/each}
    {#if index !== undefined}
      <p><Prose text={texts[index]} /></p>
    {/if}
  </div>
{/if}
