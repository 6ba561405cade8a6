<!-- A part of the figure that is downloaded when it is first shown, unless it has come already. -->
<script lang="ts" generics="Props extends { model: FigureModel }">
  import { onMount, type Component } from 'svelte';
  import type { FigureModel } from '../state/model.svelte.ts';
  import type { Part } from './part.svelte.ts';

  let { part, props }: { part: Part<Component<Props>>; props: Props } = $props();
  let failed = $state(false);

  function download(): void {
    failed = false;
    part.load().catch(() => (failed = true));
  }
  onMount(download);
</script>

{#if part.component}
  <part.component {...props} />
{:else if failed}
  <p class="notice bad" role="alert">
    {props.model.words.failedToLoad}
    <button onclick={download}>{props.model.words.retry}</button>
  </p>
{/if}
