<!-- Why there is no run, or no values. -->
<script lang="ts">
  import type { Problem } from '../../trace/problem.ts';
  import ErrorText from '../common/ErrorText.svelte';
  import type { FigureModel } from '../state/model.svelte.ts';
  import { describeProblem } from '../words/problem-words.ts';

  let { model, problem }: { model: FigureModel; problem: Problem } = $props();
  const where = $derived([problem.file, problem.line].filter(Boolean).join(':'));
</script>

<p class="notice bad" role="alert">
  <span>
    <b>{describeProblem(problem, model.words)}</b>
    {#if where && !problem.message.includes(where)}<code>
        {where}
      </code>{/if}
    <ErrorText {model} {problem} />
  </span>
  {#if problem.code === 'bad_plan'}
    <button onclick={() => model.load(model.scenario)}>{model.words.restore}</button>
  {:else if problem.code !== 'syntax' && problem.code !== 'import'}
    <button onclick={() => model.retry()}>{model.words.retry}</button>
  {/if}
</p>
