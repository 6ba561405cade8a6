<!-- What a reader can do with the figure besides stepping. -->
<script lang="ts">
  import EditButton from './edit/EditButton.svelte';
  import type { FigureModel } from './model.svelte.ts';
  import ShareButton from './share/ShareButton.svelte';

  let { model }: { model: FigureModel } = $props();
</script>

<div class="tools">
  {#if model.shown?.run.replanned}
    <button
      class="restore"
      title={model.words.replanned}
      onclick={() => model.load(model.scenario)}
    >
      {model.words.restore}
    </button>
  {/if}
  {#if !model.challenge}<EditButton {model} />{/if}
  <ShareButton {model} />
</div>
