<!-- An error's own message, after what its code means in the page's language. -->
<script lang="ts">
  import type { Problem } from '../../trace/problem.ts';
  import type { FigureModel } from '../state/model.svelte.ts';
  import { glossOf } from '../words/problem-words.ts';
  import Prose from './Prose.svelte';

  let { model, problem }: { model: FigureModel; problem: Problem } = $props();
  const gloss = $derived(glossOf(problem, model.language));
</script>

{#if gloss}<Prose text={gloss} />{/if}
<span class={{ glossed: gloss }}>{problem.message}</span>
