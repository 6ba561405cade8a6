<!-- What a reader can do with the figure besides stepping. -->
<script lang="ts">
  import { tick } from 'svelte';
  import type { FigureModel } from './model.svelte.ts';
  import ShareButton from './share/ShareButton.svelte';

  let { model }: { model: FigureModel } = $props();

  async function edit(event: MouseEvent & { currentTarget: HTMLElement }): Promise<void> {
    const card = event.currentTarget.closest('.card')!;
    try {
      await model.code.edit();
    } catch {
      model.problem = { name: 'Error', code: 'download', message: '' };
    }
    await tick();
    card.querySelector<HTMLElement>('.cm-content')?.focus({ preventScroll: true });
  }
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
  {#if !model.code.editor}<button onclick={edit}>{model.words.edit}</button>{/if}
  <ShareButton {model} />
</div>
