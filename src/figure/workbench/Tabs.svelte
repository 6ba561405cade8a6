<!-- The row of tabs above the code. A second click on a tab closes it. -->
<script lang="ts">
  import type { FigureModel } from '../state/model.svelte.ts';
  import type { Tab } from './tabs.ts';

  interface Props {
    model: FigureModel;
    tabs: Tab[];
    open?: Tab;
    choose(tab?: Tab): void;
  }

  let { model, tabs, open, choose }: Props = $props();

  function moveFocus(event: KeyboardEvent & { currentTarget: HTMLElement }): void {
    const { previousElementSibling, nextElementSibling } = event.currentTarget;
    const next = { ArrowLeft: previousElementSibling, ArrowRight: nextElementSibling }[event.key];
    if (next instanceof HTMLElement) next.focus();
  }
</script>

<div class="tabs" role="tablist" aria-label={model.words.details}>
  {#each tabs as tab (tab)}
    <button
      class={{ urged: tab === 'search' && model.scenario.rule }}
      role="tab"
      aria-selected={open === tab}
      onkeydown={moveFocus}
      onclick={() => choose(open === tab ? undefined : tab)}
    >
      {model.words.tabs[tab]}
    </button>
  {/each}
</div>
