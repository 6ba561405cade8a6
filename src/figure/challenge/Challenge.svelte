<!-- A challenge: what to mend, the check, the hints and a solution. -->
<script lang="ts">
  import type { Challenge } from '../../lesson/built.ts';
  import { gradeChallenge, type Grade } from '../../lesson/grade.ts';
  import { toProblem } from '../../trace/problem.ts';
  import { adopt } from '../adopt.ts';
  import EditButton from '../edit/EditButton.svelte';
  import type { FigureModel } from '../model.svelte.ts';
  import Prose from '../Prose.svelte';
  import { atEnd } from '../run.ts';
  import css from './challenge.css?inline';
  import { CHALLENGE_WORDS } from './words.ts';

  let { model, challenge }: { model: FigureModel; challenge: Challenge } = $props();
  const words = $derived(CHALLENGE_WORDS[model.language]);
  const edits = $derived(model.code.editor?.edits);
  let checking: AbortController | undefined = $state.raw();
  let grade: Grade | undefined = $state.raw();
  let element: HTMLElement;

  const verdict = $derived.by(() => {
    if (!grade) return checking ? words.checking : '';
    return grade.passed ? words.passed(grade.runs) : words.failed(model.say(grade.complaint));
  });

  function forget(): void {
    checking?.abort();
    checking = grade = undefined;
  }

  async function check(): Promise<void> {
    forget();
    const own = (checking = new AbortController());
    try {
      // An ordinary run first, which shows a syntax error on its line.
      model.rerun();
      await model.jobs.ready;
      const engine = model.shown?.run.code.engine;
      if (!engine) return;
      const found = await gradeChallenge(challenge, (spec, options) =>
        engine.explore(spec, options, () => {}, own.signal),
      );
      if (checking !== own) return;
      grade = found;
      if (!found.passed) model.load(found.trial, {}, atEnd);
      else element.dispatchEvent(new Event('challengepassed', { bubbles: true, composed: true }));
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

<div class="challenge" bind:this={element} {@attach adopt(css)}>
  <p><Prose text={model.say(challenge.brief)} /></p>
  <div class="help">
    {#each challenge.hints as hint, index (index)}
      <details>
        <summary>{words.hint(index + 1)}</summary>
        <p><Prose text={model.say(hint)} /></p>
      </details>
    {/each}
    <details>
      <summary>{words.solution}</summary>
      <pre>{challenge.solution}</pre>
    </details>
  </div>
  <div class={['verdict', grade && (grade.passed ? 'passed' : 'failed')]}>
    <EditButton {model} />
    <button class="primary" onclick={() => (checking ? forget() : check())}>
      {checking ? words.cancel : words.check}
    </button>
    <p aria-live="polite"><Prose text={verdict} /></p>
  </div>
</div>
