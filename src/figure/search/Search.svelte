<!-- The search of every schedule, and the distinct outcomes that it finds. -->
<script lang="ts">
  import type { FaultKind, Search, SearchProgress } from '../../trace/outcome.ts';
  import { toProblem, type Problem } from '../../trace/problem.ts';
  import { adopt } from '../adopt.ts';
  import { pressQueue } from '../latest-job.svelte.ts';
  import type { FigureModel, Shown } from '../model.svelte.ts';
  import { describeProblem } from '../outcome-words.ts';
  import Prose from '../Prose.svelte';
  import OutcomeCard from './OutcomeCard.svelte';
  import css from './search.css?inline';
  import { SEARCH_WORDS } from './words.ts';

  let { model, shown }: { model: FigureModel; shown: Shown } = $props();

  const KINDS: FaultKind[] = ['kill', 'power', 'error'];
  const FIRST_CARDS = 8;

  const words = $derived(SEARCH_WORDS[model.language]);
  const run = $derived(shown.run);
  const scenario = $derived(run.scenario);
  const code = $derived(run.code);
  let faults = $derived(scenario.faults);
  let searching: AbortController | undefined = $state.raw();
  let progress: SearchProgress = $state.raw({ runs: 0, outcomes: 0 });
  let result: Search | undefined = $state.raw();
  let problem: Problem | undefined = $state.raw();
  let showAll = $state(false);
  // svelte-ignore state_referenced_locally
  const press = pressQueue(model.jobs);

  const broken = $derived(result?.outcomes.filter(({ complaint }) => complaint) ?? []);
  const outcomes = $derived([...new Set([...broken, ...(result?.outcomes ?? [])])]);
  const summary = $derived.by(() => {
    if (problem) return `${describeProblem(problem, model.words)} ${problem.message}`;
    if (!result) return '';
    const sentences = [words.found(outcomes.length)];
    if (broken.length > 0) sentences.push(words.broken(broken.length));
    else if (result.complete && scenario.rule) sentences.push(words.safe);
    if (!result.complete) sentences.push(words.incomplete(words.reasons[result.reason ?? 'limit']));
    return model.words.sentences(sentences);
  });

  function forget(): void {
    searching?.abort();
    searching = result = problem = undefined;
    progress = { runs: 0, outcomes: 0 };
    showAll = false;
  }

  async function search(): Promise<void> {
    if (model.jobs.busy) return press(search);
    forget();
    const own = (searching = new AbortController());
    const options = { faults, rule: scenario.rule?.file };
    const report = (now: SearchProgress): void => {
      if (searching === own) progress = now;
    };
    try {
      const spec = { ...scenario.spec, plan: undefined };
      const found = await code.engine.explore(spec, options, report, own.signal);
      if (searching === own) result = found;
    } catch (thrown) {
      if (searching === own) problem = toProblem(thrown);
    }
    if (searching === own) searching = undefined;
  }

  function toggle(kind: FaultKind): void {
    faults = KINDS.filter((other) => faults.includes(other) !== (other === kind));
  }

  // A result belongs to one scenario, one version of the code and one choice of faults.
  $effect(() => {
    void [scenario, code, faults];
    return forget;
  });
</script>

<div class="search" role="group" aria-label={words.title} tabindex="-1" {@attach adopt(css)}>
  <div class="row">
    <b>{words.title}</b>
    <button onclick={() => (searching ? searching.abort() : search())}>
      {searching ? words.cancel : words.start}
    </button>
    {#if scenario.rule}
      <span><Prose text={words.rule(model.say(scenario.rule.title))} /></span>
    {/if}
    <span class="kinds" role="group" aria-label={words.faults}>
      {words.faults}
      {#each KINDS as kind (kind)}
        <label>
          <input type="checkbox" checked={faults.includes(kind)} onchange={() => toggle(kind)} />
          {words.kinds[kind]}
        </label>
      {/each}
    </span>
  </div>
  {#if searching}<p class="aside">{words.progress(progress.runs, progress.outcomes)}</p>{/if}
  <p class="summary" aria-live="polite">{summary}</p>
  {#if result}
    <ul>
      {#each showAll ? outcomes : outcomes.slice(0, FIRST_CARDS) as outcome, index (outcome)}
        <OutcomeCard {model} {run} {outcome} number={index + 1} />
      {/each}
    </ul>
    <p class="aside">
      {#if !showAll && outcomes.length > FIRST_CARDS}
        <button onclick={() => (showAll = true)}>{words.all(outcomes.length)}</button>
      {/if}
      {words.bounds(result.bounds)}
    </p>
  {/if}
</div>
