<!-- A challenge: what to mend, the check, the hints and a solution. -->
<script lang="ts">
  import { CHALLENGE, type Challenge } from '../../lesson/built.ts';
  import { gradeChallenge, type Grade } from '../../lesson/grade.ts';
  import { LIMITS } from '../../trace/limits.ts';
  import { toProblem } from '../../trace/problem.ts';
  import { boundsIn, triedIn } from '../../trace/verdict.ts';
  import { adopt } from '../common/adopt.ts';
  import EditButton from '../edit/EditButton.svelte';
  import type { FigureModel } from '../state/model.svelte.ts';
  import Prose from '../common/Prose.svelte';
  import { singleClick } from '../common/single-click.ts';
  import Bounds from '../search/Bounds.svelte';
  import css from './challenge.css?inline';
  import { CHALLENGE_WORDS } from './words.ts';

  let { model, challenge }: { model: FigureModel; challenge: Challenge } = $props();
  const words = $derived(CHALLENGE_WORDS[model.language]);
  const edits = $derived(model.code.editor?.edits);
  let checking: AbortController | undefined = $state.raw();
  let grade: Grade | undefined = $state.raw();
  let wasStopped = $state(false);
  /** The index of the hint that is shown, or the solution. */
  let opened: number | 'solution' | undefined = $state();
  const helps = $derived([
    ...challenge.hints.keys(),
    ...(challenge.solution ? ['solution' as const] : []),
  ]);
  let element: HTMLElement;

  const verdict = $derived.by(() => {
    if (!grade) return checking ? words.checking : wasStopped ? words.stopped : '';
    if (grade.passed) return words.passed(triedIn(grade.searches, model.language));
    return (grade.trial ? words.failed : words.undecided)(model.say(grade.complaint));
  });

  function forget(): void {
    checking?.abort();
    checking = grade = undefined;
    wasStopped = false;
  }

  function stop(): void {
    forget();
    wasStopped = true;
  }

  async function check(): Promise<void> {
    forget();
    const own = (checking = new AbortController());
    try {
      // An ordinary run first, which shows a syntax error on its line. The plan that an
      // earlier check found belongs to the code that it checked.
      model.load(model.scenario, { step: LIMITS.steps });
      await model.jobs.ready;
      const engine = model.shown?.run.code.engine;
      if (!engine) return;
      const found = await gradeChallenge(challenge, (spec, options) =>
        engine.explore(spec, options, () => {}, own.signal),
      );
      if (checking !== own) return;
      grade = found;
      if (found.passed) {
        element.dispatchEvent(new Event('challengepassed', { bubbles: true, composed: true }));
      } else if (found.trial) {
        const { id, spec } = found.trial;
        const givenPlan = challenge.trials.find((trial) => trial.id === id)?.spec.plan ?? '';
        const plan = spec.plan ?? '';
        model.show({ scenario: CHALLENGE, trial: id, plan, givenPlan, step: LIMITS.steps });
      }
    } catch (thrown) {
      if (checking === own) model.problem = toProblem(thrown);
    } finally {
      if (checking === own) checking = undefined;
    }
  }

  // A verdict belongs to one version of the code.
  $effect(() => {
    void edits;
    return forget;
  });
</script>

<div class="challenge" bind:this={element} {@attach adopt(css)} {@attach singleClick}>
  <p part="brief"><Prose text={model.say(challenge.brief)} /></p>
  <div class="help">
    {#each helps as help (help)}
      <button
        class="quiet"
        aria-expanded={opened === help}
        onclick={() => (opened = opened === help ? undefined : help)}
      >
        {help === 'solution' ? words.solution : words.hint(help + 1)}
      </button>
    {/each}
  </div>
  <div class="actions">
    <EditButton {model} />
    <button class="primary" onclick={() => (checking ? stop() : check())}>
      {checking ? words.cancel : words.check}
    </button>
  </div>
  {#if opened === 'solution'}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
    <pre tabindex="0">{challenge.solution}</pre>
  {:else if opened !== undefined}
    <p class="hint" aria-live="polite"><Prose text={model.say(challenge.hints[opened])} /></p>
  {/if}
  <p
    class={[
      'verdict',
      grade && (grade.passed ? 'passed' : grade.trial && 'failed'),
      { silent: !verdict },
    ]}
    aria-live="polite"
  >
    <Prose text={verdict} />
  </p>
  {#if grade?.passed}
    <Bounds sentences={boundsIn(grade.searches, model.language)} language={model.language} />
  {/if}
</div>
