<!-- The top of the figure: its title, its scenarios, and what a reader can do besides stepping. -->
<script lang="ts">
  import EditButton from './edit/EditButton.svelte';
  import type { FigureModel } from './model.svelte.ts';
  import Scenarios from './Scenarios.svelte';
  import ShareButton from './share/ShareButton.svelte';

  let { model }: { model: FigureModel } = $props();
</script>

<div class="head">
  <strong>{model.say((model.challenge ?? model.lesson).title)}</strong>
  <Scenarios {model} />
  <div class="tools">
    {#if !model.challenge}<EditButton {model} />{/if}
    <ShareButton {model} />
  </div>
</div>
