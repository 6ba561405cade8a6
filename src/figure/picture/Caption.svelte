<!-- The sentence under the picture: the author's words on this step, or else where the reader is. -->
<script lang="ts">
  import { captionAt } from '../../replay/captions.ts';
  import type { FigureModel, Shown } from '../state/model.svelte.ts';
  import { describeStanding } from '../words/position-words.ts';
  import Prose from '../common/Prose.svelte';

  let { model, shown }: { model: FigureModel; shown: Shown } = $props();
  const run = $derived(shown.run);
  const texts = $derived(run.captions.texts.map((text) => model.say(text)));
  const index = $derived(captionAt(run.route, run.captions, shown.cursor));
  const standing = $derived(
    model.jobs.busy
      ? model.words.running
      : describeStanding(shown, model.breakpoints.isHit, model.words),
  );
</script>

<div class={['caption stack', { plain: texts.length === 0 }]}>
  {#each [...texts, model.words.hint] as text, each (each)}
    <p class="sizer" data-text={text.replaceAll('**', '')}></p>
  {/each}
  <p aria-live="polite">
    {#if index !== undefined}<Prose text={texts[index]} />{/if}
  </p>
  {#if index === undefined}<p class="standing"><Prose text={standing} /></p>{/if}
</div>
