<!-- One process or async call: its line, its own values, and how it stands with what is shared. -->
<script lang="ts">
  import { clockAt, withTimes } from '../../replay/clock.ts';
  import { subjectAmong } from '../../views/subjects.ts';
  import Fit from '../common/Fit.svelte';
  import type { FigureModel, Shown } from '../state/model.svelte.ts';
  import Excerpt from './Excerpt.svelte';
  import type { LaneCard } from './lane-card.ts';
  import { advance } from './schedule.ts';
  import { RACE_WORDS } from './words.ts';

  let { model, shown, card }: { model: FigureModel; shown: Shown; card: LaneCard } = $props();
  const words = $derived(RACE_WORDS[model.language]);
  const { index, name, state, detail, step, values, remark, pending, inView } = $derived(card);
  const clock = $derived(clockAt(shown.run.trace, shown.cursor));
  const hasFailed = $derived(['threw', 'kill', 'power', 'stuck', 'limit'].includes(state));
  const isDone = $derived(state === 'returned' || state === 'ended');
  const tone = $derived(hasFailed ? 'failed' : isDone ? 'done' : state === 'next' ? 'next' : '');
  const mark = $derived(inView ? `current ${tone}` : tone);
</script>

{#snippet list()}
  <dl>
    {#each values as { name, text, changed }, at (at)}
      <div
        class={{ changed, unset: text === undefined }}
        data-fold={at}
        data-subject={subjectAmong(shown.subjects, name)}
      >
        <dt>{name}</dt>
        <dd>{withTimes(text ?? '–', clock, model.language)}</dd>
      </div>
    {/each}
  </dl>
{/snippet}

<div
  class={[
    'lane',
    { ended: isDone || hasFailed, active: state === 'next', warned: remark?.tone === 'bad' },
  ]}
  role="group"
  aria-label={name}
  data-process={index % 4}
  data-subject={subjectAmong(shown.subjects, name)}
>
  <div class="lane-head">
    <b>{name}</b>
    <span class={['state', { failed: hasFailed }]}>
      {words.states[state]}
      {#if detail}{state === 'waits' ? words.before : '·'} <code>{detail}</code>{/if}
    </span>
  </div>
  {#if step === undefined}
    <div class="excerpt"></div>
  {:else}
    <Excerpt {model} run={shown.run} {step} {mark} />
  {/if}
  {#if values[0]?.isPanel}
    <div class="own-values of-panels">{@render list()}</div>
  {:else}
    <div class="own-values of-variables">
      <Fit words={model.words} until={shown.cursor}>{@render list()}</Fit>
    </div>
  {/if}
  <p class={['remark', remark?.tone]}>{remark?.text}</p>
  {#if shown.run.scenario.manual}
    <button
      class="advance"
      aria-disabled={pending === undefined}
      onclick={() => advance(model, index)}
    >
      {words.advance(name)}
    </button>
  {/if}
</div>
