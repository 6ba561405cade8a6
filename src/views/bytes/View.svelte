<!-- A file or a buffer as bytes. After a power cut, what the process saw stands above what is left. -->
<script lang="ts" module>
  import { lastContent, type Chunk, type ViewProps } from '../chunk.ts';
  import { bytesOf, bytesOfFile, fileOf, placeOfInterest } from '../../replay/bytes.ts';
  import { entriesIn } from '../../replay/folder-tree.ts';

  export { default as css } from './view.css?inline';

  /** A longer file is shown this many bytes at a time. */
  const WINDOW = 128;
  const LINE = 37;
  /** How many bytes a line holds in a panel of the usual width. */
  const USUAL_LINE = 18;

  export const roomOf: Chunk['roomOf'] = (run, panel) => {
    const files = 'path' in panel ? entriesIn(panel.path, run.firstPage.disk.values.flat()) : [];
    const last = bytesOf(lastContent(run, panel))?.length ?? 0;
    const length = files.reduce((most, { size }) => Math.max(most, size), last);
    const lines = Math.min(4, Math.max(1.25, Math.ceil(length / USUAL_LINE)));
    const isCut =
      'path' in panel && run.route.trace.moves.some(({ fault }) => fault?.kind === 'power');
    const height = 36 + (isCut ? 2 * (lines * LINE + 20) : lines * LINE);
    return { width: 'path' in panel ? 460 : 200, height };
  };
</script>

<script lang="ts">
  import { momentBefore } from '../moment.ts';
  import { valueAt } from '../../replay/history.ts';
  import { stateOf } from '../registry.ts';
  import type { ByteRange } from '../../trace/values.ts';
  import ByteGrid from './ByteGrid.svelte';
  import Text from '../text/View.svelte';
  import { rangeNamed } from './range.ts';
  import { WORDS } from './words.ts';

  let props: ViewProps = $props();
  const { moment, panel, now, language, subjects } = $derived(props);
  const words = $derived(WORDS[language]);
  const file = $derived(fileOf(now));
  const bytes = $derived(bytesOf(now));
  const earlier = $derived(bytesOf(stateOf(momentBefore(moment), panel).now));
  const beforeCut = $derived.by(() => {
    if (!file?.lost) return undefined;
    const { route, page, cursor } = moment;
    const cut = route.trace.moves.findLastIndex(
      ({ fault }, at) => at < cursor.moves && fault?.kind === 'power',
    );
    const seen = valueAt(page.disk, cut)?.find(({ path }) => path === file.path);
    return seen && bytesOfFile(seen);
  });
  const length = $derived(bytes?.length ?? 0);
  /** It follows the run's changes. In between, the reader can turn the pages. */
  let latest = 0;
  let place = $derived.by(() => {
    const [named] = subjects.flatMap((name) => rangeNamed(name) ?? []);
    latest = named ?? (bytes && placeOfInterest(bytes, earlier)) ?? latest;
    return latest;
  });
  const from = $derived(Math.floor(Math.max(0, Math.min(place, length - 1)) / WINDOW) * WINDOW);
  const range: ByteRange = $derived([from, from + WINDOW]);
  const states = $derived(
    new Set(['synced', 'cached', ...(bytes?.marks.map(({ state }) => state) ?? [])] as const),
  );
</script>

<div class="bytes">
  {#if bytes}
    {#if beforeCut}
      <p class="aside">{words.beforeCut}</p>
      <ByteGrid bytes={beforeCut} {range} {words} {subjects} />
      <p class="aside">{words.afterCut}</p>
    {/if}
    <ByteGrid {bytes} {earlier} {range} {words} {subjects} />
    <div class="legend aside" data-fold="1.5">
      {#if file}
        {#each states as state (state)}<span>
            <i class={state}></i>{words.states[state]}
          </span>{/each}
      {/if}
      {#if bytes.omitted > 0}<span>{words.unread(bytes.omitted)}</span>{/if}
      <span class="size">
        {#if length > WINDOW}
          <button
            aria-label={words.earlier}
            aria-disabled={from === 0}
            onclick={() => (place = from - WINDOW)}
          >
            ‹
          </button>
          {words.range(from, Math.min(length, from + WINDOW) - 1)}
          <button
            aria-label={words.later}
            aria-disabled={from + WINDOW >= length}
            onclick={() => (place = from + WINDOW)}
          >
            ›
          </button>
        {/if}
        {words.size(bytes.data.length + bytes.omitted)}
      </span>
    </div>
  {:else}
    <Text {...props} />
  {/if}
</div>
