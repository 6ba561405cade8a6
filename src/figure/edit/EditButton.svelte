<!-- Downloads the editor, and puts the caret into the code. -->
<script lang="ts">
  import { tick } from 'svelte';
  import type { FigureModel } from '../state/model.svelte.ts';

  let { model }: { model: FigureModel } = $props();
  const failed = $derived(model.code.editorFailed);

  async function edit(event: MouseEvent & { currentTarget: HTMLElement }): Promise<void> {
    const card = event.currentTarget.closest('.card')!;
    try {
      await model.code.edit();
    } catch {
      return;
    }
    await tick();
    card.querySelector<HTMLElement>('.cm-content')?.focus({ preventScroll: true });
  }
</script>

{#if !model.code.editor || failed}
  {#if failed}<span class="no-editor" role="alert">{model.words.failedToLoad}</span>{/if}
  <button onclick={edit}>{model.words.edit}</button>
{/if}
