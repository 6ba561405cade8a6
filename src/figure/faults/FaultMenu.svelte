<!-- The faults that can fall on one call, in plain words. Choosing one makes the run again. -->
<script lang="ts">
  import type { Attachment } from 'svelte/attachments';
  import {
    breakagesAt,
    breakMove,
    faultOf,
    faultPoints,
    type Breakage,
  } from '../../replay/faults.ts';
  import { adopt } from '../common/adopt.ts';
  import Icon from '../common/Icon.svelte';
  import type { FigureModel, Shown } from '../state/model.svelte.ts';
  import { describeCause, nameCall } from '../words/move-words.ts';
  import css from './faults.css?inline';
  import { replanBroken } from './replan.ts';
  import { FAULT_WORDS } from './words.ts';

  let { model, shown, picked }: { model: FigureModel; shown: Shown; picked: number } = $props();

  /** The list of calls reaches this far to either side of the chosen one. */
  const REACH = 100;

  const words = $derived(FAULT_WORDS[model.language]);
  const run = $derived(shown.run);
  const moves = $derived(run.trace.moves);
  const points = $derived(
    faultPoints(run.trace, run.scenario.manual ? shown.cursor.moves : undefined),
  );
  const place = $derived(points.indexOf(picked));
  const listed = $derived(points.slice(Math.max(0, place - REACH), place + REACH));
  const offered = $derived(breakagesAt(run.trace, picked));
  const codes = $derived(offered.filter((breakage) => faultOf(breakage)?.kind === 'error'));
  const others = $derived(offered.filter((breakage) => !codes.includes(breakage)));
  const earlier = $derived(moves.slice(0, picked).findLastIndex(({ fault }) => fault));
  const canAdd = $derived(moves[picked]?.fault && place + 1 < points.length);

  function nameOf(at: number): string {
    const move = moves[at];
    if (!move || move.process < 0) return words.afterEnd;
    const who = run.severalProcesses ? `${run.trace.processes[move.process].name}: ` : '';
    return `${move.fault ? '✕ ' : ''}${who}${nameCall(move, model.language)}`;
  }

  /** Calls that read alike are told apart by the number that a plan gives them. */
  const labels = $derived(
    listed
      .map(nameOf)
      .map((name, index, all) =>
        all.indexOf(name) === all.lastIndexOf(name)
          ? name
          : `${name} (${moves[listed[index]].nth})`,
      ),
  );

  function apply(breakage: Breakage): void {
    const at = picked;
    model.act(({ run, cursor }) => {
      const made = run.scenario.manual ? cursor.moves : at;
      const broken = breakMove(run.trace, made, at, breakage);
      replanBroken(model, run, broken.plan, broken.moves);
    });
  }

  function choose(at?: number): void {
    if (at !== undefined) model.pick(at, { stay: true });
  }

  function onkeydown(event: KeyboardEvent): void {
    // The arrow keys belong to the list of calls here, and must not step the figure.
    event.stopPropagation();
    if (event.key === 'Escape') model.picked = undefined;
  }

  const holdFocus: Attachment<HTMLElement> = (menu) => {
    const opener = (menu.getRootNode() as ShadowRoot).activeElement as HTMLElement | null;
    const button = menu.previousElementSibling as HTMLElement;
    menu.focus({ preventScroll: true });
    return () => {
      if (document.activeElement !== document.body) return;
      (opener?.isConnected ? opener : button).focus({ preventScroll: true });
    };
  };
</script>

<div
  class="fault-menu menu up"
  role="dialog"
  aria-label={words.title}
  tabindex="-1"
  {onkeydown}
  {@attach adopt(css)}
  {@attach holdFocus}
>
  <p class="heading">{words.where}</p>
  <div class="call">
    <select
      aria-label={words.call}
      value={picked}
      onchange={(event) => choose(Number(event.currentTarget.value))}
    >
      {#each listed as at, index (at)}<option value={at}>{labels[index]}</option>{/each}
    </select>
    <button
      aria-label={words.earlier}
      aria-disabled={place <= 0}
      onclick={() => choose(points[place - 1])}
    >
      <Icon name="back" />
    </button>
    <button
      aria-label={words.later}
      aria-disabled={place + 1 >= points.length}
      onclick={() => choose(points[place + 1])}
    >
      <Icon name="forward" />
    </button>
  </div>
  {#if earlier >= 0}
    <p class="on-top">{words.onTop(describeCause(moves, earlier, model.language))}</p>
  {/if}
  <p class="heading">{words.what}</p>
  {#if codes.length > 0}
    <div class="codes" role="group" aria-label={words.fail}>
      <b>{words.fail}</b>
      {#each codes as code (code)}
        <button onclick={() => apply(code)}>{words.codes[code]} <code>{code}</code></button>
      {/each}
    </div>
  {/if}
  {#each others as breakage (breakage)}
    {@render choice(breakage, words.choices[breakage], () => apply(breakage))}
  {/each}
  {#if canAdd}{@render choice('second', words.second, () => choose(points[place + 1]))}{/if}
</div>

{#snippet choice(key: string, [name, meaning]: string[], onclick: () => void)}
  <div class={['choice', key]}>
    <button aria-describedby="fault-{key}" {onclick}>{name}</button>
    <span id="fault-{key}">{meaning}</span>
  </div>
{/snippet}
