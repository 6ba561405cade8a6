<!-- Opens the share menu, which is downloaded only then. -->
<script lang="ts">
  import { closeOnLeaving } from '../common/close-on-leaving.ts';
  import Lazy from '../parts/Lazy.svelte';
  import { MenuState } from '../common/menu-state.svelte.ts';
  import { singleClick } from '../common/single-click.ts';
  import type { FigureModel } from '../state/model.svelte.ts';
  import { PARTS } from '../parts/parts.ts';

  let { model }: { model: FigureModel } = $props();
  const menu = new MenuState();
</script>

<!-- svelte-ignore a11y_no_static_element_interactions -->
<span
  style:display="contents"
  onkeydown={menu.closeOnEscape}
  {@attach menu.open && closeOnLeaving(() => (menu.open = false))}
>
  <button
    bind:this={menu.button}
    aria-haspopup="dialog"
    aria-expanded={menu.open}
    onclick={() => (menu.open = !menu.open)}
    {@attach singleClick}
  >
    {model.words.share}
  </button>
  {#if menu.open}<Lazy part={PARTS.share} props={{ model, close: menu.close }} />{/if}
</span>
