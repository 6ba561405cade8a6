<!-- Downloads the editor, and puts the caret into the code. -->
<script lang="ts">
  import { tick } from 'svelte';
  import type { FigureModel } from '../model.svelte.ts';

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

{#if !model.code.editor}<button onclick={edit}>{model.words.edit}</button>{/if}
