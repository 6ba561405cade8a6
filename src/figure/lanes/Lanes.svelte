<!-- A lane of disk calls for each process, and under them the history of each file. -->
<script lang="ts">
  import { pendingMove } from '../../replay/schedule.ts';
  import { versionsOf } from '../../replay/versions.ts';
  import { adopt } from '../adopt.ts';
  import type { FigureModel, Shown } from '../model.svelte.ts';
  import { targetOf } from '../position-words.ts';
  import { fileName } from '../outcome-words.ts';
  import { describeChange } from '../views/describe.ts';
  import css from './lanes.css?inline';
  import Scheduler from './Scheduler.svelte';
  import { LANE_WORDS } from './words.ts';

  let { model, shown }: { model: FigureModel; shown: Shown } = $props();

  /** A long run shows up to twice this many calls, from around the reader. */
  const STRETCH = 100;

  const words = $derived(LANE_WORDS[model.language]);
  const run = $derived(shown.run);
  const moves = $derived(run.trace.moves);
  const made = $derived(shown.cursor.moves);
  const manual = $derived(run.scenario.manual);
  const processes = $derived(run.trace.processes.filter(({ role }) => role !== 'recover'));
  const first = $derived(Math.max(0, Math.round(made / STRETCH - 1) * STRETCH));
  // The reader who schedules sees no further than the calls that are waiting.
  const end = $derived(Math.min(manual ? made : moves.length, first + 2 * STRETCH));
  const past = $derived(Array.from({ length: end - first }, (_, offset) => first + offset));
  const waiting = $derived(
    manual ? processes.flatMap((_, process) => pendingMove(run.trace, made, process) ?? []) : [],
  );
  const histories = $derived(
    run.scenario.panels.flatMap((panel) => {
      if (!('path' in panel)) return [];
      const versions = versionsOf(run.firstPage, panel.path).map(({ from, content }, at, all) => ({
        from,
        to: all[at + 1]?.from ?? Infinity,
        text: describeChange(panel, content, all[at - 1]?.content, model.words),
      }));
      return { name: fileName(panel.path), versions };
    }),
  );
  let scroller: HTMLElement;

  /** The column of what happens once that many moves are made. */
  function column(count: number): number {
    return Math.max(first, Math.min(end + 1, count)) - first + 1;
  }

  function pick(move: number): void {
    if (manual && move >= made) model.picked = move;
    else model.pick(move);
  }

  $effect(() => {
    const cell =
      scroller.querySelectorAll('button')[Math.min(made, end + waiting.length - 1) - first];
    if (!cell) return;
    const left = cell.offsetLeft - scroller.scrollLeft;
    if (left < 0 || left + cell.offsetWidth > scroller.clientWidth) {
      scroller.scrollLeft = cell.offsetLeft - scroller.clientWidth / 2;
    }
  });
</script>

<div class="lanes" style:--lanes={processes.length + histories.length} {@attach adopt(css)}>
  <div class="names">
    {#each processes as { name }, process (process)}
      <button
        data-process={process % 4}
        aria-label={words.look(name)}
        aria-pressed={process === shown.cursor.process}
        onclick={() => model.goTo({ ...shown.cursor, process })}
      >
        {name}
      </button>
    {/each}
    {#each histories as { name }, index (index)}<span>{name}</span>{/each}
  </div>
  <!-- The keyboard reaches every call through the timeline, so they are no tab stops. -->
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <div
    class="calls"
    role="group"
    aria-label={words.lanes}
    tabindex="0"
    style:--columns={Math.min(moves.length - first, 2 * STRETCH) || 1}
    bind:this={scroller}
  >
    {#each [...past, ...waiting] as index (index)}
      {const move = $derived(moves[index])}
      <button
        tabindex="-1"
        data-process={Math.max(0, move.process) % 4}
        class={{ ahead: index >= made, next: index === made && !manual, fault: move.fault }}
        title={`${move.op} ${targetOf(move)}`}
        style:grid-area="{Math.max(0, move.process) + 1} / {column(Math.min(index, end))}"
        onclick={() => pick(index)}
      >
        {move.op}
      </button>
    {/each}
    {#each histories as { versions }, row (row)}
      {#each versions as { from, to, text } (from)}
        {#if from <= made && to > first}
          <span
            class={['version', { latest: to > made }]}
            title={text}
            style:grid-row={processes.length + row + 1}
            style:grid-column="{column(from)} / {column(Math.min(to, made + 1))}"
          >
            <span>{text}</span>
          </span>
        {/if}
      {/each}
    {/each}
  </div>
</div>
<Scheduler {model} {shown} />
