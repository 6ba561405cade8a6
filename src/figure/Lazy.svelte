<!-- A part of the figure that is downloaded when it is first shown. -->
<script lang="ts" generics="Props extends { model: FigureModel }">
  import type { Component } from 'svelte';
  import type { FigureModel } from './model.svelte.ts';

  interface Lazily {
    load: () => Promise<{ default: Component<Props> }>;
    props: Props;
  }

  let { load, props }: Lazily = $props();
  let Part: Component<Props> | undefined = $state.raw();
  let failed = $state(false);

  function download(): void {
    failed = false;
    load().then(
      (module) => (Part = module.default),
      () => (failed = true),
    );
  }
  download();
</script>

{#if Part}
  <Part {...props} />
{:else if failed}
  <p class="notice bad" role="alert">
    {props.model.words.failedToLoad}
    <button onclick={download}>{props.model.words.retry}</button>
  </p>
{/if}
