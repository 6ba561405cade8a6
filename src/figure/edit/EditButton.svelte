<!-- Downloads the editor, and puts the caret into the code. -->
<script lang="ts">
  import { tick } from 'svelte';
  import type { FigureModel } from '../model.svelte.ts';

  let { model }: { model: FigureModel } = $props();
  let failed = $state(false);

  async function edit(event: MouseEvent & { currentTarget: HTMLElement }): Promise<void> {
    const card = event.currentTarget.closest('.card')!;
    failed = false;
    try {
      await model.code.edit();
    } catch {
      return void (failed = true);
    }
    await tick();
    card.querySelector<HTMLElement>('.cm-content')?.focus({ preventScroll: true });
  }
</script>

{#if !model.code.editor}
  {#if failed}<span class="no-editor" role="alert">{model.words.failedToLoad}</span>{/if}
  <button onclick={edit}>{model.words.edit}</button>
{/if}
