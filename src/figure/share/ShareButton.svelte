<!-- Opens the share menu, which is downloaded only then. -->
<script lang="ts">
  import type { Attachment } from 'svelte/attachments';
  import { on } from 'svelte/events';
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

  /** The menu covers part of the figure, so it gives way when the reader turns to anything else. */
  const closeOnLeaving: Attachment = (menu) => {
    if (!open) return;
    const leave = (event: Event): void => void (open &&= event.composedPath().includes(menu));
    const stops = [on(document, 'pointerdown', leave), on(menu.getRootNode(), 'focusin', leave)];
    return () => stops.forEach((stop) => stop());
  };
</script>

<!-- svelte-ignore a11y_no_static_element_interactions -->
<span style:display="contents" {onkeydown} {@attach closeOnLeaving}>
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
