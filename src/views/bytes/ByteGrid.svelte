<!-- A stretch of bytes, each in hex above its letter. -->
<script lang="ts">
  import { cellsOf, type Bytes } from '../../replay/bytes.ts';
  import type { ByteRange } from '../../trace/values.ts';
  import { hexOf, letterOf, linesOf, type ByteWords } from './words.ts';

  interface Props {
    bytes: Bytes;
    /** Bytes that differ from these are marked. */
    earlier?: Bytes;
    range: ByteRange;
    words: ByteWords;
  }

  let { bytes, earlier, range, words }: Props = $props();
  const cells = $derived(cellsOf(bytes, range));
</script>

<div class="cells" aria-hidden="true">
  {#each cells as { value, state }, at (at)}
    <span class={[state, { fresh: earlier && value !== earlier.data[range[0] + at] }]}>
      {hexOf(value)}<i>{value === undefined ? '' : letterOf(value)}</i>
    </span>
  {/each}
</div>
<ul class="unseen">
  {#each linesOf(cells, range[0], words) as line, at (at)}<li>{line}</li>{/each}
</ul>
