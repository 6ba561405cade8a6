<!-- The whole figure: it arranges the parts and handles the keyboard. -->
<script lang="ts">
  import { adopt } from './common/adopt.ts';
  import Announcer from './picture/Announcer.svelte';
  import Caption from './picture/Caption.svelte';
  import Controls from './controls/Controls.svelte';
  import Clock from './head/Clock.svelte';
  import Head from './head/Head.svelte';
  import { keepFocus } from './common/keep-focus.ts';
  import { actionFor, isTyping } from './controls/keys.ts';
  import { canFillScreen } from './lecture/fill-screen.ts';
  import Lazy from './parts/Lazy.svelte';
  import type { FigureModel } from './state/model.svelte.ts';
  import Panels from './picture/Panels.svelte';
  import { fetchParts, PARTS, rowsOf } from './parts/parts.ts';
  import ProblemNotice from './workbench/ProblemNotice.svelte';
  import { isConcurrent } from './state/run.ts';
  import { sceneOf } from './state/scene.ts';
  import Workbench from './workbench/Workbench.svelte';

  let { model, css }: { model: FigureModel; css: string } = $props();
  const shown = $derived(model.shown);
  const scene = $derived(shown && sceneOf(shown));
  const trace = $derived(shown?.run.trace);
  /** The power cut that left something to choose. */
  const cut = $derived(trace?.moves.findLastIndex(({ choices }) => choices?.length) ?? -1);
  /** Known before the run comes, so that no listing is drawn only to make way for the lanes. */
  const racing = $derived(
    shown?.run.concurrent ?? (model.jobs.busy && isConcurrent(model.scenario.spec)),
  );

  function onkeydown(event: KeyboardEvent): void {
    const action = actionFor(event);
    // Sites bind single letters too, often to their search box.
    if (action || isTyping(event)) event.stopPropagation();
    if (!action) return;
    event.preventDefault();
    if (action === 'present') model.inLecture = !model.inLecture && canFillScreen();
    else if (action !== 'breakpoint') model.command(action);
    else if (scene?.marker) model.breakpoints.toggle(scene.marker);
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
  <div class={['card', { racing, compact: model.compact, stale: model.stale }]}>
    {#if !model.compact}<Head {model} />{/if}
    {#if model.challenge}
      <Lazy part={PARTS.challenge} props={{ model, challenge: model.challenge }} />
    {/if}
    {#if shown && scene}
      <div class="picture">
        {#if model.compact}<Clock {model} {shown} />{/if}
        {#if racing}
          <div class="race-slot"><Lazy part={PARTS.race} props={{ model, shown, scene }} /></div>
        {:else}
          <Panels {model} {shown} {scene} />
        {/if}
        <Caption {model} {shown} />
      </div>
      <Announcer {model} {shown} {scene} />
    {/if}
    {#if model.problem}<ProblemNotice {model} problem={model.problem} />{/if}
    <Workbench {model} {scene} {racing} />
    {#if shown && cut >= 0}
      <div class="extra-row"><Lazy part={PARTS.survivors} props={{ model, shown, cut }} /></div>
    {/if}
    <Controls {model} />
    {#if rowsOf(model).includes('own') && !model.compact}
      <div class="extra-row own-row">
        <Lazy part={PARTS.own} props={{ model, own: model.lesson.ownFiles! }} />
      </div>
    {/if}
  </div>
  {#if model.inLecture}<Lazy part={PARTS.lecture} props={{ model }} />{/if}
</div>
