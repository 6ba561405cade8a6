<!-- A stretch of bytes, each in hex above its letter. -->
<script lang="ts">
  import { cellsOf, type Bytes } from '../../replay/bytes.ts';
  import type { ByteRange } from '../../trace/values.ts';
  import { rangeNamed } from './range.ts';
  import { hexOf, letterOf, linesOf, type ByteWords } from './words.ts';

  interface Props {
    bytes: Bytes;
    /** Bytes that differ from these are marked. */
    earlier?: Bytes;
    range: ByteRange;
    words: ByteWords;
    subjects: string[];
  }

  let { bytes, earlier, range, words, subjects }: Props = $props();
  const cells = $derived(cellsOf(bytes, range));

  function subjectAt(offset: number): string | undefined {
    return subjects.find((name) => {
      const [from, to] = rangeNamed(name) ?? [0, 0];
      return from <= offset && offset < to;
    });
  }
</script>

<div class="cells" aria-hidden="true">
  {#each cells as { value, state }, at (at)}
    {const offset = $derived(range[0] + at)}
    {const fresh = $derived(earlier && value !== earlier.data[offset])}
    <span
      class={[state, { fresh }]}
      data-fold={state === 'lost' ? 2 : Number(fresh || state === 'cached')}
      data-fold-with={offset}
      data-subject={subjectAt(offset)}
    >
      {hexOf(value)}<i>{value === undefined ? '' : letterOf(value)}</i>
    </span>
  {/each}
</div>
<ul class="unseen">
  {#each linesOf(cells, range[0], words) as line, at (at)}<li>{line}</li>{/each}
</ul>
