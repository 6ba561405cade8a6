<!-- A value as an author's own module draws it. -->
<script lang="ts" module>
  import { type Chunk, type ViewProps } from '../chunk.ts';

  export { default as css } from './view.css?inline';

  /** The drawing is scaled to this, so the page stays still while the module is on its way. */
  export const roomOf: Chunk['roomOf'] = () => ({ width: 200, height: 150 });
</script>

<script lang="ts">
  import { drawWith, type SafeDrawing } from '../../replay/drawing.ts';
  import { viewContext } from '../../replay/view-context.ts';
  import type { View } from '../../trace/drawing.ts';
  import Text from '../text/View.svelte';
  import Tile from './Tile.svelte';

  let props: ViewProps = $props();
  const { moment, panel, now, language, lessonUrl, box, subjects } = $derived(props);

  const WORDS = {
    en: {
      failed: 'The view could not draw this value:',
      missing: 'The view could not be downloaded.',
      retry: 'Try again',
    },
    zh: { failed: '这个视图画不出当前的值：', missing: '视图没能下载。', retry: '重试' },
  };
  const words = $derived(WORDS[language]);

  const url = $derived(lessonUrl + panel.view);
  let attempt = $state(0);
  let view: View | 'missing' | undefined = $state.raw();

  $effect(() => {
    let isWanted = true;
    view = undefined;
    // A browser may remember that an import failed, so another try has a new URL.
    import(/* @vite-ignore */ attempt ? `${url}?${attempt}` : url).then(
      (module) => isWanted && (view = module.default),
      () => isWanted && (view = 'missing'),
    );
    return () => (isWanted = false);
  });

  /** Edited code can give the view a value that its author never saw. */
  const drawings: SafeDrawing[] | string | undefined = $derived.by(() => {
    if (!view || view === 'missing') return undefined;
    try {
      const context = viewContext(moment.route.trace, moment.page, moment.cursor, now);
      return drawWith(view, now, { ...context, box }, language);
    } catch (thrown) {
      return thrown instanceof Error ? thrown.message : String(thrown);
    }
  });
</script>

<div class="own-view">
  {#if view === 'missing'}
    <p class="aside" role="alert">
      {words.missing}
      <button onclick={() => (attempt = Date.now())}>{words.retry}</button>
    </p>
  {:else if typeof drawings === 'string'}
    <p class="aside">{words.failed} {drawings}</p>
    <div><Text {...props} /></div>
  {:else}
    {#each drawings as drawing, at (at)}<Tile {drawing} {box} {subjects} />{/each}
  {/if}
</div>
