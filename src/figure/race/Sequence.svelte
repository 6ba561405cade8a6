<!-- A sequence diagram: time runs down, the versions stand in the middle and the lanes at the sides. -->
<script lang="ts">
  import type { FigureModel, Shown } from '../state/model.svelte.ts';
  import { sequenceAt } from './sequence.ts';
  import { nameOf, type Story } from './story.ts';
  import { RACE_WORDS } from './words.ts';

  interface Props {
    model: FigureModel;
    shown: Shown;
    story: Story;
    /** The lanes that have a card. Even places are on the left, and odd ones on the right. */
    visible: number[];
  }

  let { model, shown, story, visible }: Props = $props();
  const words = $derived(RACE_WORDS[model.language]);
  const { rows, blocks } = $derived(sequenceAt(story, shown, model.language));
  const name = $derived(story.shared[0] ? nameOf(story.shared[0]) : '');
  const isCrowded = $derived(story.lanes.all.length > 2);
  let scroller: HTMLElement;

  /** The grid's first row is the head of the first version. */
  const gridRow = (row: number): number => row + 2;

  /** Until something happens, the words that say so stand under the first version. */
  const lastLine = $derived(rows.length === 0 ? 2 : -1);

  function placeOf(lane: number): string[] {
    const place = visible.indexOf(lane);
    return [place % 2 === 1 ? 'right' : 'left', place < 0 ? 'away' : place > 1 ? 'inner' : 'outer'];
  }

  /** How many rows begin above the view. Half a line of text would only be noise. */
  let cut = $state(0);
  function hideCutRows(): void {
    // A scroll is reported a frame late, when this may be gone.
    if (!scroller) return;
    const all = [...scroller.querySelectorAll<HTMLElement>('.event')];
    cut = all.slice(0, -1).filter((row) => row.offsetTop < scroller.scrollTop).length;
  }

  // The latest row stays in view, also when the outcome takes some of the room.
  const toLatest = (): void => void (scroller.scrollTop = scroller.scrollHeight);
  let height = $state(0);
  const latest = $derived(rows.at(-1)?.key);
  $effect(() => {
    void [latest, height];
    toLatest();
    hideCutRows();
  });
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<div
  class="sequence"
  role="group"
  aria-label={words.sequence(name)}
  tabindex="0"
  onscroll={hideCutRows}
  bind:this={scroller}
  bind:clientHeight={height}
>
  <ol style:grid-template-rows="repeat({rows.length + 1}, auto) 1fr">
    {#each visible as lane (lane)}
      <li class={['lifeline', placeOf(lane)]} data-process={lane % 4} aria-hidden="true"></li>
    {/each}
    {#each blocks as { version, label, lane, from }, index (version)}
      {const to = $derived(blocks[index + 1]?.from)}
      <li
        class={['version', { latest: to === undefined }]}
        data-process={lane < 0 ? undefined : lane % 4}
        style:grid-row="{gridRow(from)} / {to === undefined ? lastLine : gridRow(to)}"
        title="{name}: {label}"
        aria-hidden="true"
      >
        <span>
          <b>{label}</b>
          {#if lane >= 0}<small>{words.by(story.lanes.all[lane].name)}</small>{/if}
        </span>
      </li>
    {/each}
    {#each rows as { key, lane, text, shape, isBad, isNext }, row (key)}
      <li
        class={['event', shape, placeOf(lane), { bad: isBad, coming: isNext, cut: row < cut }]}
        data-process={lane < 0 ? 3 : lane % 4}
        style:grid-row={gridRow(row)}
      >
        <span>
          <b class={{ unseen: !isCrowded }}>{story.lanes.all[lane]?.name}</b>
          {text}
        </span>
      </li>
    {:else}
      {#if name}<li class="untouched">{words.nothingYet(name)}</li>{/if}
    {/each}
  </ol>
</div>
