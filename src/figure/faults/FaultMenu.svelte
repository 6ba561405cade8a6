<!-- The faults that can fall on one disk call. Choosing one makes the run again. -->
<script lang="ts">
  import type { Attachment } from 'svelte/attachments';
  import { cursorBeforeMove } from '../../replay/route.ts';
  import { lastFaultPoint, planWith } from '../../replay/schedule.ts';
  import { fractionOf } from '../../replay/timeline.ts';
  import type { Fault } from '../../trace/moves.ts';
  import type { Move } from '../../trace/trace.ts';
  import { adopt } from '../adopt.ts';
  import type { FigureModel, Shown } from '../model.svelte.ts';
  import { targetOf } from '../position-words.ts';
  import css from './faults.css?inline';
  import { FAULT_WORDS } from './words.ts';

  let { model, shown, picked }: { model: FigureModel; shown: Shown; picked: number } = $props();
  const words = $derived(FAULT_WORDS[model.language]);
  const trace = $derived(shown.run.trace);
  const move: Move | undefined = $derived(trace.moves[picked]);
  const call = $derived(move && move.process >= 0 ? move : undefined);
  const last = $derived(lastFaultPoint(trace));

  function apply(fault?: Fault): void {
    model.replan(planWith(trace, shown.cursor.moves, picked, fault));
  }

  function go(to: number): void {
    if (to >= 0 && to <= last) model.pick(to);
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.key !== 'Escape') return;
    event.stopPropagation();
    model.picked = undefined;
  }

  const holdFocus: Attachment<HTMLElement> = (menu) => {
    const root = menu.getRootNode() as ShadowRoot;
    const slider = root.querySelector<HTMLElement>('.track input');
    const leave = new AbortController();
    const closeOutside = (event: Event): void => {
      if (!event.composedPath().includes(menu)) model.picked = undefined;
    };
    root.addEventListener('pointerdown', closeOutside, { signal: leave.signal });
    menu.focus();
    return () => {
      leave.abort();
      if (document.activeElement === document.body) slider?.focus({ preventScroll: true });
    };
  };
</script>

<div
  class="fault-menu"
  role="dialog"
  aria-label={words.title}
  tabindex="-1"
  style:--x={fractionOf(shown.run.route, cursorBeforeMove(shown.run.route, picked))}
  {onkeydown}
  {@attach adopt(css)}
  {@attach holdFocus}
>
  <div class="call">
    <p aria-live="polite">
      {#if call}
        {#if shown.run.severalProcesses}<b>{trace.processes[call.process].name}</b>{/if}
        <code><b>{call.op}</b> {targetOf(call)}</code>
      {:else}
        <b>{words.afterEnd}</b>
      {/if}
    </p>
    <button aria-label={words.earlier} aria-disabled={picked === 0} onclick={() => go(picked - 1)}>
      ‹
    </button>
    <button aria-label={words.later} aria-disabled={picked >= last} onclick={() => go(picked + 1)}>
      ›
    </button>
    <button aria-label={words.close} onclick={() => (model.picked = undefined)}>✕</button>
  </div>
  {#if call && call.op !== 'timer'}
    <p class="heading">{words.fail}</p>
    {#each Object.entries(words.codes) as [code, meaning] (code)}
      <button class="choice" onclick={() => apply({ kind: 'error', code })}>
        <code>{code}</code>
        {meaning}
      </button>
    {/each}
  {/if}
  {#if call}
    <p class="heading">{words.instead}</p>
    <button class="choice" onclick={() => apply({ kind: 'kill' })}>{words.kill}</button>
  {/if}
  <button class="choice" onclick={() => apply({ kind: 'power', survivors: {} })}>
    {words.power}
  </button>
  {#if move?.fault}<button class="choice mend" onclick={() => apply()}>{words.mend}</button>{/if}
</div>
