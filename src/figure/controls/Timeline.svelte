<!-- The slider through the run, with its disk calls beneath. -->
<script lang="ts">
  import {
    cursorAtFraction,
    cursorInSlot,
    fractionOf,
    marksOf,
    slotCount,
    slotOf,
  } from '../../replay/timeline.ts';
  import type { FigureModel, Shown } from '../state/model.svelte.ts';
  import { describePosition } from '../words/position-words.ts';

  let { model, shown }: { model: FigureModel; shown: Shown } = $props();
  const route = $derived(shown.run.route);
  /** With less room than this for each, the marks become thin ticks. */
  const PIXELS_PER_MARK = 18;
  let width = $state(0);
  let slider: HTMLInputElement;
  const marks = $derived(marksOf(route, width, model.language));

  // The slots are not evenly spaced, so the pointer is followed here and the input takes the keys.
  function follow(event: PointerEvent & { currentTarget: HTMLElement }): void {
    const track = event.currentTarget;
    if (event.type === 'pointerdown' && event.button === 0)
      track.setPointerCapture(event.pointerId);
    if (!track.hasPointerCapture(event.pointerId)) return;
    const { left, width } = track.getBoundingClientRect();
    model.goTo(cursorAtFraction(route, (event.clientX - left) / width));
  }

  function holdFocus(event: MouseEvent): void {
    event.preventDefault();
    slider.focus({ preventScroll: true });
  }

  function pickOnEnter({ key }: KeyboardEvent): void {
    if (key === 'Enter' && !model.compact) model.pick(shown.cursor.moves);
  }
</script>

<div class="timeline">
  <!-- svelte-ignore a11y_no_static_element_interactions -->
  <div
    class="track"
    style:--at={fractionOf(route, shown.cursor)}
    bind:clientWidth={width}
    onpointerdown={follow}
    onpointermove={follow}
    onmousedown={holdFocus}
  >
    <input
      bind:this={slider}
      class="overlay"
      type="range"
      aria-label={model.words.timeline}
      aria-valuetext={describePosition(shown, model.words)}
      max={slotCount(route) - 1}
      value={slotOf(route, shown.cursor)}
      oninput={() => model.goTo(cursorInSlot(route, slider.valueAsNumber))}
      onkeydown={pickOnEnter}
      onpointerdown={(event) => event.preventDefault()}
    />
    <span class="thumb"></span>
  </div>
  <div class={['marks', { dense: marks.length * PIXELS_PER_MARK > width && width > 0 }]}>
    {#each marks as { move, x, label, labelled } (move)}
      {const { op, fault, process } = $derived(route.trace.moves[move])}
      <span
        class={['mark', { fault, made: move < shown.cursor.moves }]}
        data-process={shown.run.severalProcesses ? process % 4 : undefined}
        style:--x={x}
      >
        {#if labelled && !model.compact}
          <button
            title={model.words.breakCall(op)}
            aria-label={model.words.breakCall(label)}
            aria-haspopup="dialog"
            aria-expanded={model.picked === move}
            onclick={() => model.pick(move)}
          >
            {label}
          </button>
        {/if}
      </span>
    {/each}
  </div>
</div>
