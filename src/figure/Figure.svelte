<!-- The whole figure: it arranges the parts and handles the keyboard. -->
<script lang="ts">
  import { adopt } from './adopt.ts';
  import Announcer from './Announcer.svelte';
  import Caption from './Caption.svelte';
  import Code from './code/Code.svelte';
  import Controls from './Controls.svelte';
  import { keepFocus } from './keep-focus.ts';
  import { actionFor, isTyping } from './keys.ts';
  import Lazy from './Lazy.svelte';
  import type { FigureModel } from './model.svelte.ts';
  import Outcome from './Outcome.svelte';
  import Panels from './Panels.svelte';
  import { fetchParts, PARTS, rowsOf } from './parts.ts';
  import ProblemNotice from './ProblemNotice.svelte';
  import Scenarios from './Scenarios.svelte';
  import { sceneOf } from './scene.ts';
  import Tabs from './Tabs.svelte';
  import Timeline from './Timeline.svelte';

  let { model, css }: { model: FigureModel; css: string } = $props();
  const shown = $derived(model.shown);
  const scene = $derived(shown && sceneOf(shown));
  const trace = $derived(shown?.run.trace);
  /** The power cut that left something to choose. */
  const cut = $derived(trace?.moves.findLastIndex(({ choices }) => choices?.length) ?? -1);
  const rows = $derived(rowsOf(model));

  function onkeydown(event: KeyboardEvent): void {
    const action = actionFor(event);
    // Sites bind single letters too, often to their search box.
    if (action || isTyping(event)) event.stopPropagation();
    if (!action) return;
    event.preventDefault();
    if (action !== 'breakpoint') model.command(action);
    else if (scene?.marker) model.toggleBreakpoint(scene.marker);
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_element_interactions -->
<div
  class="figure {model.theme}"
  role="group"
  aria-label={model.say(model.lesson.title)}
  aria-busy={model.jobs.busy}
  lang={model.language === 'zh' ? 'zh-Hans' : 'en'}
  tabindex="-1"
  {onkeydown}
  onfocusin={fetchParts}
  {@attach adopt(css)}
  {@attach keepFocus}
>
  <div class="card">
    <div class="head">
      <strong>{model.say((model.challenge ?? model.lesson).title)}</strong>
      <Scenarios {model} />
    </div>
    {#if model.challenge}
      <Lazy part={PARTS.challenge} props={{ model, challenge: model.challenge }} />
    {/if}
    <Controls {model} marker={scene?.marker} />
    {#if model.problem}<ProblemNotice {model} problem={model.problem} />{/if}
    {#if shown}
      <div class="time">
        <Timeline {model} {shown} withMarks={!shown.run.concurrent} />
        {#if shown.run.concurrent}<Lazy part={PARTS.lanes} props={{ model, shown }} />{/if}
        {#if model.picked !== undefined}
          <Lazy part={PARTS.faults} props={{ model, shown, picked: model.picked }} />
        {/if}
      </div>
    {/if}
    {#if model.code.editor}
      <Lazy part={PARTS.editBar} props={{ model, editor: model.code.editor }} />
    {/if}
    <div class="body">
      <Code {model} {scene} />
      <div class="state">
        {#if shown && scene}
          <Caption {model} {shown} />
          <Panels {model} {shown} {scene} />
          <Outcome {model} {shown} />
          <Announcer {model} {shown} {scene} />
        {/if}
      </div>
    </div>
    {#if shown}
      {#if cut >= 0}<Lazy part={PARTS.survivors} props={{ model, shown, cut }} />{/if}
      {#if rows.includes('search')}
        <div class="extra-row"><Lazy part={PARTS.search} props={{ model, shown }} /></div>
      {/if}
    {/if}
    {#if rows.includes('own')}
      <div class="extra-row">
        <Lazy part={PARTS.own} props={{ model, own: model.lesson.ownFiles! }} />
      </div>
    {/if}
    <Tabs {model} withSearch={!rows.includes('search')} />
  </div>
</div>
