<!-- How the run came out, shown once the reader reaches its end. -->
<script lang="ts">
  import { printable } from '../../replay/printable.ts';
  import { OUTCOME, subjectAmong } from '../../views/subjects.ts';
  import ErrorText from '../common/ErrorText.svelte';
  import Fit from '../common/Fit.svelte';
  import Icon from '../common/Icon.svelte';
  import type { FigureModel, Shown } from '../state/model.svelte.ts';
  import { describeOutcome } from '../words/outcome-words.ts';
  import Prose from '../common/Prose.svelte';

  let { model, shown }: { model: FigureModel; shown: Shown } = $props();
  const run = $derived(shown.run);
  const outcome = $derived(describeOutcome(run, model.words));
  const ended = $derived(shown.cursor.step === run.route.final);
  const ICONS = { good: 'check', plain: 'more', bad: 'cross' } as const;
</script>

<div
  class={['outcome', { ended, failed: outcome.tone === 'bad', unjudged: outcome.tone === 'plain' }]}
  role="status"
  data-subject={ended ? subjectAmong(shown.subjects, OUTCOME) : undefined}
>
  {#if ended}
    <Icon name={ICONS[outcome.tone]} />
    <Fit words={model.words} until={shown.cursor}>
      {#if run.complaint}
        <p data-fold="0" class="failed">
          <b class="sentence"><Prose text={model.say(run.complaint)} /></b>
        </p>
      {/if}
      {#if outcome.data}<p data-fold="0" class="data"><b><Prose text={outcome.data} /></b></p>{/if}
      {#if outcome.found || outcome.foundError}
        <p data-fold="0">
          {model.words.nextProcess}
          {#if outcome.found}<samp>{printable(outcome.found)}</samp>{/if}
          {#if outcome.foundError}<ErrorText {model} problem={outcome.foundError} />{/if}
        </p>
      {/if}
      {#each outcome.ends as { name, process, sentence, said, error, failed }, index (index)}
        <p data-fold="0" class={{ failed }}>
          {#if name}<b class="process" data-process={process % 4}>{name}</b>{/if}
          <b class="sentence">{sentence}</b>
          {#if error}
            {const code = $derived(error.code ?? error.name)}
            <!-- Node's own messages begin with their code. -->
            {#if !error.message.startsWith(`${code}:`)}
              <code class="error">{code}</code>
            {/if}
            <ErrorText {model} problem={error} />
          {/if}
          {#if said && error}<br />{model.words.printed()}{/if}
          {#if said}<samp class="said">{printable(said)}</samp>{/if}
        </p>
      {/each}
      {#if outcome.facts}<p data-fold="0"><Prose text={outcome.facts} /></p>{/if}
      {#each outcome.printed as { name, text }, index (index)}
        <p class="printed-text">
          {#each printable(text).split('\n') as line, at (at)}
            <span data-fold="0">
              {#if at === 0}{model.words.printed(name)}{/if}<samp>{line}</samp>
            </span>
          {/each}
        </p>
      {/each}
    </Fit>
  {/if}
</div>
