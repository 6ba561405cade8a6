<!-- The top of the figure: its title, its scenarios, and what a reader can do besides stepping. -->
<script lang="ts">
  import { say } from '../../trace/words.ts';
  import EditButton from '../edit/EditButton.svelte';
  import type { FigureModel } from '../state/model.svelte.ts';
  import Clock from './Clock.svelte';
  import Scenarios from './Scenarios.svelte';
  import ShareButton from '../share/ShareButton.svelte';

  let { model }: { model: FigureModel } = $props();

  /** About as many letters of scenarios as fit beside a title in a post. */
  const LETTERS_BESIDE_TITLE = 40;
  const crowded = $derived(
    !model.challenge &&
      model.scenarios.map(({ title }) => say(title, 'en')).join('').length > LETTERS_BESIDE_TITLE,
  );
  const title = $derived(model.say((model.challenge ?? model.lesson).title));
  /** Code blocks are named after their file, which the bar above the code names too. */
  const untitled = $derived(model.code.paths.includes(title));
</script>

<div class={['head', { crowded }]}>
  <strong part="title">{untitled ? model.words.untitled : title}</strong>
  {#if !model.origin || model.scenarios.length > 1}<Scenarios {model} />{/if}
  {#if model.shown}<Clock {model} shown={model.shown} />{/if}
  <div class="tools">
    {#if !model.challenge}<EditButton {model} />{/if}
    <ShareButton {model} />
  </div>
</div>
