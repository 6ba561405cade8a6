<!-- The bar at the foot of the figure: the timeline, and the buttons that move along it. -->
<script lang="ts">
  import CommandButton from './CommandButton.svelte';
  import BreakIt from '../faults/BreakIt.svelte';
  import Icon from '../common/Icon.svelte';
  import type { FigureModel } from '../state/model.svelte.ts';
  import MoreMenu from './MoreMenu.svelte';
  import PlayButton from './PlayButton.svelte';
  import Timeline from './Timeline.svelte';

  let { model }: { model: FigureModel } = $props();
  const shown = $derived(model.shown);
</script>

<div class="controls">
  <div class="time">
    {#if shown}<Timeline {model} {shown} />{/if}
    {#if model.canRestore && !model.compact}
      <button class="restore" title={model.words.replanned} onclick={() => model.restore()}>
        <Icon name="undo" />{model.words.restore}
      </button>
    {/if}
  </div>
  <div class="commands" role="group" aria-label={model.words.controls}>
    <CommandButton {model} command="back">
      {#snippet children(name)}<Icon name="back" /><span class="label">{name}</span>{/snippet}
    </CommandButton>
    <CommandButton {model} command="step">
      {#snippet children(name)}{name}<Icon name="forward" />{/snippet}
    </CommandButton>
    {#if !model.compact}<CommandButton {model} command="continue" />{/if}
    <PlayButton {model} />
    {#if !model.compact}
      <span class="gap"></span>
      {#if shown && shown.run.trace.moves.length > 0}<BreakIt {model} {shown} />{/if}
      <MoreMenu {model} />
    {/if}
  </div>
</div>
