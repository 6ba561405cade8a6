<!-- The search of every schedule, and the distinct outcomes as it finds them. -->
<script lang="ts">
  import { FAULT_KINDS, type FaultKind } from '../../trace/faults.ts';
  import { adopt } from '../common/adopt.ts';
  import { singleClick } from '../common/single-click.ts';
  import ErrorText from '../common/ErrorText.svelte';
  import type { FigureModel, Shown } from '../state/model.svelte.ts';
  import Prose from '../common/Prose.svelte';
  import Bounds from './Bounds.svelte';
  import { cardsOf } from './cards.ts';
  import OutcomeCard from './OutcomeCard.svelte';
  import css from './search.css?inline';
  import { Searching } from './searching.svelte.ts';
  import { summaryOf } from './summary.ts';
  import { SEARCH_WORDS } from './words.ts';

  let { model, shown }: { model: FigureModel; shown: Shown } = $props();

  const FIRST_CARDS = 8;
  const MORE_CARDS = 60;

  const words = $derived(SEARCH_WORDS[model.language]);
  const run = $derived(shown.run);
  const scenario = $derived(run.scenario);
  const kinds = $derived(
    FAULT_KINDS.filter(
      (kind) => kind !== 'pause' || run.severalProcesses || scenario.faults.includes(kind),
    ),
  );
  let faults = $derived(scenario.faults);
  /** How many faults a run has once the reader allows more than one. */
  const several = $derived(Math.max(2, scenario.maxFaults ?? 1));
  let allowsSeveral = $derived(scenario.maxFaults === several);
  let latest: Searching | undefined = $state.raw();
  let most = $state(FIRST_CARDS);
  /** Nothing is said of code that is no longer on screen. */
  const search = $derived(latest?.isAbout(run) && !model.stale ? latest : undefined);

  const found = $derived(search?.outcomes ?? []);
  const broken = $derived(found.filter(({ complaint }) => complaint));
  const listed = $derived([...new Set([...broken, ...found])].slice(0, most));
  const cards = $derived(cardsOf(run, listed, model.language));
  const summary = $derived(search && summaryOf(search, !!scenario.rule, model.language));

  function forget(): void {
    latest?.cancel();
    latest = undefined;
    most = FIRST_CARDS;
  }

  function startOrCancel(): void {
    if (search?.isBusy) return search.cancel();
    model.act(({ run }) => {
      forget();
      latest = new Searching(run, {
        faults,
        maxFaults: allowsSeveral ? several : 1,
        rule: run.scenario.rule?.file,
      });
    });
  }

  function toggle(kind: FaultKind): void {
    faults = FAULT_KINDS.filter((other) => faults.includes(other) !== (other === kind));
    forget();
  }

  $effect(() => {
    if (!search) forget();
  });
  $effect(() => forget);
</script>

<div class="search" role="group" aria-label={words.title} tabindex="-1" {@attach adopt(css)}>
  <div class="row">
    <button class={{ primary: !search?.isBusy }} onclick={startOrCancel} {@attach singleClick}>
      {search?.isBusy ? words.cancel : words.start}
    </button>
    <p>
      {#if scenario.rule}<Prose
          text={words.rule(model.say(scenario.rule.title))}
        />{:else}{words.purpose}{/if}
    </p>
  </div>
  <div class="kinds" role="group" aria-label={words.faults}>
    {words.faults}
    {#each kinds as kind (kind)}
      <label>
        <input type="checkbox" checked={faults.includes(kind)} onchange={() => toggle(kind)} />
        {words.kinds[kind]}
      </label>
    {/each}
    {#if faults.length > 0}
      <label>
        <input type="checkbox" bind:checked={allowsSeveral} onchange={forget} />
        {words.several(several)}
      </label>
    {/if}
  </div>
  {#if search?.isBusy}
    <p class="progress">
      <progress aria-label={words.title}></progress>
      {words.progress(search.runs, found.length)}
    </p>
  {/if}
  <p class={['summary', { bad: broken.length > 0 }]} aria-live="polite">
    <b>{summary?.tally}</b>
    {summary?.verdict}
    {#if search?.problem}<ErrorText {model} problem={search.problem} />{/if}
  </p>
  <Bounds sentences={summary?.details ?? []} language={model.language} />
  {#if !search}
    <div class="awaited">
      <p><Prose text={words.awaited} /></p>
      {#if !run.concurrent && faults.length === 0}<p>{words.needsFault}</p>{/if}
    </div>
  {/if}
  {#if cards.length > 0}
    <ul>
      {#each cards as card, index (card.outcome.plan)}
        <OutcomeCard
          {model}
          {run}
          {card}
          number={index + 1}
          isJudged={card.outcome.plan !== search?.limitedPlan}
        />
      {/each}
    </ul>
  {/if}
  {#if found.length > most}
    <button class="more-cards" onclick={() => (most += MORE_CARDS)}>
      {words.more(found.length - most)}
    </button>
  {/if}
</div>
