<!-- The row of tabs under the figure. All are closed at first, and a second click closes one. -->
<script lang="ts">
  import Lazy from './Lazy.svelte';
  import type { FigureModel } from './model.svelte.ts';
  import { PARTS } from './parts.ts';

  let { model, withSearch }: { model: FigureModel; withSearch: boolean } = $props();
  const shown = $derived(model.shown);
  const TABS = ['variables', 'disk', 'output', 'setup', 'search'] as const;
  const withCalls = $derived(shown?.run.trace.moves.length !== 0);
  const tabs = $derived(
    TABS.filter((tab) =>
      tab === 'search' ? withSearch && withCalls : tab !== 'disk' || withCalls,
    ),
  );
  // With no panels, or with code that no author has seen, the variables are what there is to watch.
  // svelte-ignore state_referenced_locally
  let open: (typeof TABS)[number] | undefined = $state(
    model.scenario.panels.length === 0 || model.lesson.editable ? 'variables' : undefined,
  );

  function moveFocus(event: KeyboardEvent & { currentTarget: HTMLElement }): void {
    const { previousElementSibling, nextElementSibling } = event.currentTarget;
    const next = { ArrowLeft: previousElementSibling, ArrowRight: nextElementSibling }[event.key];
    if (next instanceof HTMLElement) next.focus();
  }
</script>

<div class="tabs" role="tablist" aria-label={model.words.details}>
  {#each tabs as tab (tab)}
    <button
      role="tab"
      aria-selected={open === tab}
      onkeydown={moveFocus}
      onclick={() => (open = open === tab ? undefined : tab)}
    >
      {model.words.tabs[tab]}
    </button>
  {/each}
</div>
{#if shown && open && tabs.includes(open)}
  <div class="details {open}-tab" role="tabpanel" aria-label={model.words.tabs[open]}>
    {#if open === 'search'}
      <Lazy part={PARTS.search} props={{ model, shown }} />
    {:else}
      <Lazy part={PARTS.details} props={{ model, shown, tab: open }} />
    {/if}
  </div>
{/if}
