<!-- How the run came out. Until then its room holds a hint, so that nothing jumps at the end. -->
<script lang="ts">
  import type { FigureModel, Shown } from './model.svelte.ts';
  import { describeOutcome } from './outcome-words.ts';
  import Prose from './Prose.svelte';

  let { model, shown }: { model: FigureModel; shown: Shown } = $props();
  const run = $derived(shown.run);
  const outcome = $derived(describeOutcome(run, model.words));
  const ended = $derived(shown.cursor.step === run.route.final);
  const plain = $derived(
    [
      ...outcome.ends.map(({ name, sentence, error }) =>
        [name, sentence, error?.code ?? error?.name, error?.message].join('  '),
      ),
      outcome.facts,
      outcome.found ? `${model.words.nextProcess} ${outcome.found}` : '',
    ].filter(Boolean),
  );
</script>

<div class={['outcome stack', { ended, failed: outcome.ends.some((end) => end.failed) }]}>
  <p class="sizer" data-text={plain.join('\n')}></p>
  <p class={['hint', { sizer: ended }]}><Prose text={model.words.hint} /></p>
  <div role="status">
    {#if ended}
      {#each outcome.ends as { name, sentence, error, failed }, index (index)}
        <p class={{ failed }}>
          {#if name}<b>{name}</b>{/if}
          <b class="sentence">{sentence}</b>
          {#if error}
            <code class="error">{error.code ?? error.name}</code>
            <span lang="en">{error.message}</span>
          {/if}
        </p>
      {/each}
      <p><Prose text={outcome.facts} /></p>
      {#if outcome.found}<p>{model.words.nextProcess} <samp>{outcome.found}</samp></p>{/if}
    {/if}
  </div>
</div>
