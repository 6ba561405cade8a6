<!-- What an error says. On a page in another language, its English message is one click away. -->
<script lang="ts">
  import type { Problem } from '../../trace/problem.ts';
  import type { FigureModel } from '../state/model.svelte.ts';
  import Prose from './Prose.svelte';

  let { model, problem }: { model: FigureModel; problem: Problem } = $props();
  let asked = $state(false);
</script>

{#if model.language === 'en'}
  <span>{problem.message}</span>
{:else}
  {#await import('../words/problem-words.ts') then { translate }}
    <Prose text={translate(problem, model.language) ?? ''} />
    <button class="original" aria-expanded={asked} onclick={() => (asked = !asked)}>
      {model.words.original}
    </button>
    <span lang="en" hidden={!asked}>{problem.message}</span>
  {:catch}
    <q lang="en">{problem.message}</q>
  {/await}
{/if}
