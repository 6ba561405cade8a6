<!-- One object: its class and its slots. -->
<script lang="ts">
  import type { DrawnBox } from './picture.ts';
  import { PAD, slotRects } from './sizes.ts';
  import type { ObjectWords } from './words.ts';

  interface Props {
    box: DrawnBox;
    words: ObjectWords;
    /** Puts its timestamps into words. */
    dated(text: string): string;
  }

  let { box, words, dated }: Props = $props();

  /** From the top of a row to the foot of its letters. */
  const BASELINE = 13;

  const { width, height, labelled, footer } = $derived(box.place);
  const rects = $derived(slotRects(box.place, box.slots));
  const hasRoomForTag = $derived(labelled && box.label.length * 7.5 + 66 < width);
</script>

<rect class="outline" {width} {height} rx="7" />
{#if labelled}<text class="class" x={PAD} y="14.5">{box.label}</text>{/if}
{#if box.shared && hasRoomForTag}
  <text class="class end shared-tag" x={width - PAD} y="14.5">{words.shared}</text>
{/if}
{#each box.slots as { key, text, target, changed, subject }, at (at)}
  {const { as, x, y, ...size } = $derived(rects[at])}
  {const middle = $derived(x + size.width / 2)}
  <rect
    class={[as, { changed }]}
    data-subject={subject}
    x={x + 1}
    {y}
    width={size.width - 2}
    height={size.height}
    rx="4"
  />
  {#if as === 'row'}
    <text class="key" x={PAD} y={y + BASELINE}>{key}</text>
    {#if target === undefined}<text class="end" x={width - PAD} y={y + BASELINE}>
        {dated(text)}
      </text>{/if}
  {:else if as === 'port'}
    <text class={['middle', { unset: target === undefined }]} x={middle} y={y + BASELINE}>
      {key}
    </text>
    {#if target === undefined}<path class="stub" d="M{middle} {height}v5m-4 0h8" />{/if}
  {:else}
    <text class="middle" x={middle} y={y + BASELINE + 1}>{text}</text>
    {#if box.kind === 'array'}<text class="key middle" x={middle} y={y + 31}>{key}</text>{/if}
  {/if}
{:else}
  <text class="key" x={PAD} y={footer - 4}>{words.empty}</text>
{/each}
{#if box.omitted > 0}
  <text class="class" x={PAD} y={footer + BASELINE}>{words.more(box.omitted)}</text>
{/if}
