<!-- One object: its class and its slots. -->
<script lang="ts">
  import type { DrawnBox } from './picture.ts';
  import { PAD, slotRect } from './sizes.ts';
  import type { ObjectWords } from './words.ts';

  let { box, words }: { box: DrawnBox; words: ObjectWords } = $props();
  const { width, height, cellWidth, role } = $derived(box.place);
</script>

<rect class="outline" {width} {height} rx="7" />
<text class="class" x={PAD} y="14">{box.label}</text>
{#if box.shared}
  <rect class="shared-tag" x={width - 42} y="-10" width="46" height="14" rx="7" />
  <text class="shared-tag-text" x={width - 19} y="0.5">{words.shared}</text>
{/if}
{#each box.slots as { key, text, target, changed }, at (at)}
  {const rect = $derived(slotRect(box.place, at))}
  {#if cellWidth}
    {const middle = $derived(rect.x + rect.width / 2)}
    <rect
      class={['cell', { changed }]}
      x={rect.x + 1}
      y={rect.y}
      width={rect.width - 2}
      height="19"
      rx="4"
    />
    <text class="middle" x={middle} y={rect.y + 13.5}>{role ? key : text}</text>
    {#if !role && box.kind === 'array'}<text class="index" x={middle} y={rect.y + 28}>
        {key}
      </text>{/if}
  {:else}
    {#if changed}<rect class="changed" {...rect} rx="4" />{/if}
    <text class="key" x={PAD} y={rect.y + 12.5}>{key}</text>
    {#if target === undefined}<text class="end" x={width - PAD} y={rect.y + 12.5}>{text}</text>{/if}
  {/if}
{:else}
  <text class="class" x={PAD} y="32">{words.empty}</text>
{/each}
{#if box.omitted > 0}<text class="class" x={PAD} y={height - 7}>
    {words.more(box.omitted)}
  </text>{/if}
