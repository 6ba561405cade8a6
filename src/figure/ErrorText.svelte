<!-- What an error says. On a page in another language, its English message is one click away. -->
<script lang="ts">
  import type { Problem } from '../trace/problem.ts';
  import type { FigureModel } from './model.svelte.ts';
  import { translate } from './problem-words.ts';
  import Prose from './Prose.svelte';

  let { model, problem }: { model: FigureModel; problem: Problem } = $props();
  const translation = $derived(translate(problem, model.language));
  /** The engine's other errors are worded by their code. A parser's or a program's are quoted. */
  const worded = $derived(
    translation !== undefined ||
      (model.language !== 'en' &&
        problem.name === 'EngineError' &&
        !['syntax', 'setup'].includes(`${problem.code}`)),
  );
  let asked = $state(false);
</script>

{#if translation}<Prose text={translation} />{/if}
{#if worded}
  <button class="original" aria-expanded={asked} onclick={() => (asked = !asked)}>
    {model.words.original}
  </button>
{/if}
<span lang="en" hidden={worded && !asked}>{problem.message}</span>
