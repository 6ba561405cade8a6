<!-- Opens the share menu, which is downloaded only then. -->
<script lang="ts">
  import { closeOnLeaving } from '../close-on-leaving.ts';
  import Lazy from '../Lazy.svelte';
  import type { FigureModel } from '../model.svelte.ts';
  import { PARTS } from '../parts.ts';

  let { model }: { model: FigureModel } = $props();
  let open = $state(false);
  let button: HTMLElement;

  function close(): void {
    open = false;
    button.focus({ preventScroll: true });
  }

  function onkeydown(event: KeyboardEvent): void {
    if (open && event.key === 'Escape') close();
  }
</script>

<!-- svelte-ignore a11y_no_static_element_interactions -->
<span style:display="contents" {onkeydown} {@attach open && closeOnLeaving(() => (open = false))}>
  <button
    bind:this={button}
    aria-haspopup="dialog"
    aria-expanded={open}
    onclick={() => (open = !open)}
  >
    {model.language === 'zh' ? '分享' : 'Share'}
  </button>
  {#if open}<Lazy part={PARTS.share} props={{ model, close }} />{/if}
</span>
