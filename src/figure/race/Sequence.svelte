<!-- A sequence diagram: time runs down, the versions stand in the middle and the lanes at the sides. -->
<script lang="ts">
  import Fit from '../common/Fit.svelte';
  import type { FigureModel, Shown } from '../state/model.svelte.ts';
  import { sequenceAt, type SequenceRow } from './sequence.ts';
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

  /** The grid's first row is the head of the first version. */
  const gridRow = (row: number): number => row + 2;

  /** Until something happens, the words that say so stand under the first version. */
  const lastLine = $derived(rows.length === 0 ? 2 : -1);

  function placeOf(lane: number): string[] {
    const place = visible.indexOf(lane);
    return [place % 2 === 1 ? 'right' : 'left', place < 0 ? 'away' : place > 1 ? 'inner' : 'outer'];
  }

  /** The latest stays. Then what the race is about: what went wrong, the writes and the reads. */
  function weightOf({ shape, isBad }: SequenceRow, row: number): number {
    if (row === rows.length - 1) return 5;
    return isBad ? 4 : { write: 3, read: 2, stopped: 2, note: 1 }[shape];
  }
</script>

<div class="sequence" role="group" aria-label={words.sequence(name)}>
  <Fit words={model.words} until={shown.cursor}>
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
          data-fold={from < 0 ? undefined : 0}
          data-fold-with={from}
        >
          <span>
            <b>{label}</b>
            {#if lane >= 0}<small>{words.by(story.lanes.all[lane].name)}</small>{/if}
          </span>
        </li>
      {/each}
      {#each rows as { key, lane, text, shape, isBad, isNext }, row (key)}
        <li
          class={['event', shape, placeOf(lane), { bad: isBad, coming: isNext }]}
          data-process={lane < 0 ? 3 : lane % 4}
          style:grid-row={gridRow(row)}
          data-fold={weightOf(rows[row], row)}
          data-fold-with={row}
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
  </Fit>
</div>
