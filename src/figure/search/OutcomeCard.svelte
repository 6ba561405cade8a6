<!-- One result: what a person would say of it, the rule's verdict, and how it comes about. -->
<script lang="ts">
  import Icon from '../common/Icon.svelte';
  import type { FigureModel } from '../state/model.svelte.ts';
  import Prose from '../common/Prose.svelte';
  import type { Run } from '../state/run.ts';
  import type { Card } from './cards.ts';
  import { SEARCH_WORDS } from './words.ts';

  interface Props {
    model: FigureModel;
    run: Run;
    card: Card;
    number: number;
    /** False for a run that met a limit. */
    isJudged: boolean;
  }

  let { model, run, card, number, isJudged }: Props = $props();
  const words = $derived(SEARCH_WORDS[model.language]);
  const { plan, complaint } = $derived(card.outcome);
  const [lead, ...others] = $derived(card.facts);
  const isFine = $derived(run.scenario.rule && isJudged && !complaint);
</script>

<li class={{ broken: complaint, fine: isFine }}>
  {#if lead}
    {const { name, process, text, end } = $derived(lead)}
    <p class="lead">
      <span data-process={process === undefined ? undefined : process % 4}>{name}</span>
      <b>{text}</b>
      {#if end}<span class="end">{end}</span>{/if}
    </p>
  {/if}
  {#if complaint}
    <p class="verdict"><Icon name="cross" /><span><Prose text={model.say(complaint)} /></span></p>
  {:else if isFine}
    <p class="verdict"><Icon name="check" />{words.fine}</p>
  {/if}
  <dl>
    {#each others as { name, process, text, end, differs }, index (index)}
      <dt data-process={process === undefined ? undefined : process % 4}>{name}</dt>
      <dd class={{ differs }}>
        {text}
        {#if end}<span class="end">{end}</span>{/if}
      </dd>
    {/each}
  </dl>
  <div class="foot">
    <button
      aria-label="{words.replay}: {words.outcome(number)}"
      aria-pressed={(run.spec.plan ?? '') === plan}
      onclick={() => model.act(() => model.replan(plan))}
    >
      <Icon name="play" />{words.replay}
    </button>
    {#if card.faults.length > 0}
      <span>
        {words.when(card.faults)}
        {#if card.likewise}<br />{card.likewise}{/if}
      </span>
    {/if}
  </div>
</li>
