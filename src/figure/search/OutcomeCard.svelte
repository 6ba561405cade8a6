<!-- One distinct outcome: the verdict, and what sets it apart from the others. -->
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
  }

  let { model, run, card, number }: Props = $props();
  const words = $derived(SEARCH_WORDS[model.language]);
  const { plan, complaint } = $derived(card.outcome);
  const isFine = $derived(run.scenario.rule && !complaint);
</script>

<li class={{ broken: complaint, fine: isFine }}>
  <b class="verdict">
    {#if complaint}
      <Icon name="cross" /><span><Prose text={model.say(complaint)} /></span>
    {:else if isFine}
      <Icon name="check" />{words.fine}
    {:else}
      {words.outcome(number)}
    {/if}
  </b>
  <dl>
    {#each card.facts as { name, process, text, end, differs }, index (index)}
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
