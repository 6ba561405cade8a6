<!-- All that lies under the picture: the code, the open tab and, at the end, the outcome. -->
<!-- It has one height for a whole run. The outcome takes its room from the code. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import CallLine from '../code/CallLine.svelte';
  import Code from '../code/Code.svelte';
  import { FileInView } from '../code/file-in-view.svelte.ts';
  import FileBar from '../code/FileBar.svelte';
  import { focusStep } from '../common/keep-focus.ts';
  import Lazy from '../parts/Lazy.svelte';
  import type { FigureModel, Shown } from '../state/model.svelte.ts';
  import Outcome from './Outcome.svelte';
  import { PARTS } from '../parts/parts.ts';
  import type { Scene } from '../state/scene.ts';
  import Tabs from './Tabs.svelte';
  import { tabsOf, type Tab } from './tabs.ts';

  let { model, scene, racing }: { model: FigureModel; scene?: Scene; racing: boolean } = $props();

  const LINES = { least: 9, most: 11, editing: 16 };

  // svelte-ignore state_referenced_locally
  const inView = new FileInView(model, () => scene);
  const shown = $derived(model.shown);
  const editor = $derived(model.code.editor);
  const tabs = $derived(model.compact ? [] : tabsOf(shown?.run));
  /** Null once the reader has closed the tabs. */
  let chosen: Tab | null | undefined = $state();
  const open = $derived.by(() => {
    // With no picture, the variables are what there is to watch.
    const bare = shown?.run.scenario.panels.length === 0 && !racing;
    const wanted = chosen === undefined && bare ? 'variables' : chosen;
    return tabs.find((tab) => tab === wanted);
  });
  /** Once opened, the search stays, so that its results outlive a look at another tab. */
  let searched = $state(false);
  const withCode = $derived(!racing || open === 'code' || editor !== undefined);

  let focusLines = 0;
  const lines = $derived.by(() => {
    const opening = shown?.run.opening;
    if (opening) focusLines = opening.endLine - opening.line + 1;
    return Math.max(LINES.least, editor ? LINES.editing : Math.min(LINES.most, focusLines));
  });

  let element: HTMLElement;
  let previous: Shown | undefined;

  // The search hides the picture, so it makes way once the reader steps or opens one of its runs.
  $effect.pre(() => {
    const before = previous;
    previous = shown;
    if (!shown || !before || shown.cursor === before.cursor) return;
    const sameSearch = shown.run.chosen === before.run.chosen && shown.run.code === before.run.code;
    if (!sameSearch || untrack(() => open) !== 'search') return;
    if (element.matches(':has(.search-tab:focus-within)')) focusStep(element);
    chosen = undefined;
  });

  // Whoever presses Edit or follows a link wants the code and its picture.
  $effect.pre(() => {
    void [editor, model.placesShown];
    if (untrack(() => open) === 'search') chosen = undefined;
  });

  function choose(tab?: Tab): void {
    chosen = tab ?? null;
    if (tab !== 'search') return;
    searched = true;
    model.prepareEngine();
  }
</script>

<div
  class={['workbench', { folded: !withCode && !open }]}
  data-open={open}
  style:--lines={lines}
  bind:this={element}
>
  <div class="bar">
    {#if withCode && shown && inView.scene?.marker}
      <CallLine {model} {shown} marker={inView.scene.marker} />
    {/if}
    <div class="choices">
      {#if withCode}<FileBar {model} {inView} />{/if}
      {#if tabs.length > 0}<Tabs {model} {tabs} {open} {choose} />{/if}
    </div>
  </div>
  {#if editor}<Lazy part={PARTS.editBar} props={{ model, editor }} />{/if}
  <div class="panes">
    {#if withCode}
      <Code {model} {inView} tabbed={open === 'code'} />
    {/if}
    {#if shown && open && open !== 'search' && open !== 'code'}
      <div class="details" role="tabpanel" aria-label={model.words.tabs[open]}>
        <Lazy part={PARTS.details} props={{ model, shown, tab: open }} />
      </div>
    {/if}
    {#if shown && searched}
      <div
        class="details search-tab"
        role="tabpanel"
        aria-label={model.words.tabs.search}
        hidden={open !== 'search'}
      >
        <Lazy part={PARTS.search} props={{ model, shown }} />
      </div>
    {/if}
  </div>
  {#if shown}<Outcome {model} {shown} />{/if}
</div>
