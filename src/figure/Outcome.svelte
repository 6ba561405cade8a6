<!-- How the run came out. Until then its room holds a hint, so that nothing jumps at the end. -->
<script lang="ts">
  import type { FigureModel, Shown } from './model.svelte.ts';
  import { describeOutcome } from './outcome-words.ts';
  import Prose from './Prose.svelte';

  let { model, shown }: { model: FigureModel; shown: Shown } = $props();
  const run = $derived(shown.run);
  const outcome = $derived(describeOutcome(run, model.words));
  const ended = $derived(shown.cursor.step === run.route.final);
  const complaint = $derived(run.complaint && `✕ ${model.say(run.complaint)}`);
  const plain = $derived(
    [
      complaint,
      ...outcome.ends.map(({ name, sentence, said, error }) =>
        [name, sentence, said, error?.code ?? error?.name, error?.message].join('  '),
      ),
      outcome.facts,
      outcome.found ? `${model.words.nextProcess} ${outcome.found}` : '',
    ].filter(Boolean),
  );
</script>

<div
  class={['outcome stack', { ended, failed: complaint || outcome.ends.some((end) => end.failed) }]}
>
  <p class="sizer" data-text={plain.join('\n')}></p>
  <p class={['hint', { sizer: ended }]}>
    <Prose text={model.words.hint(run.trace.moves.length > 0)} />
  </p>
  <div role="status">
    {#if ended}
      {#if complaint}<p class="failed"><b class="sentence"><Prose text={complaint} /></b></p>{/if}
      {#each outcome.ends as { name, sentence, said, error, failed }, index (index)}
        <p class={{ failed }}>
          {#if name}<b>{name}</b>{/if}
          <b class="sentence">{sentence}</b>
          {#if said}<samp>{said}</samp>{/if}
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
