<!-- A value as an author's own module draws it. -->
<script lang="ts" module>
  import { type Chunk, type ViewProps } from '../chunk.ts';

  export { default as css } from './view.css?inline';

  /** The drawing is scaled to this, so the page stays still while the module is on its way. */
  export const roomOf: Chunk['roomOf'] = () => ({ width: 200, height: 150 });
</script>

<script lang="ts">
  import { drawWith, type SafeDrawing, type SafeShape } from '../../replay/drawing.ts';
  import { viewContext } from '../../replay/view-context.ts';
  import type { View } from '../../trace/drawing.ts';
  import Text from '../text/View.svelte';

  let props: ViewProps = $props();
  const { moment, panel, now, language, lessonUrl } = $derived(props);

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
  const drawing: SafeDrawing | string | undefined = $derived.by(() => {
    if (!now || !view || view === 'missing') return undefined;
    try {
      const context = viewContext(moment.route.trace, moment.page, moment.cursor, now);
      return drawWith(view, now, context, language);
    } catch (thrown) {
      return thrown instanceof Error ? thrown.message : String(thrown);
    }
  });
</script>

{#snippet draw(shapes: SafeShape[])}
  {#each shapes as { tag, attributes, text, children }, at (at)}
    <svelte:element this={tag} xmlns="http://www.w3.org/2000/svg" {...attributes}>
      {text}{@render draw(children)}
    </svelte:element>
  {/each}
{/snippet}

<div class="own-view">
  {#if view === 'missing'}
    <p class="aside" role="alert">
      {words.missing}
      <button onclick={() => (attempt = Date.now())}>{words.retry}</button>
    </p>
  {:else if typeof drawing === 'string'}
    <p class="aside">{words.failed} {drawing}</p>
    <div><Text {...props} /></div>
  {:else if drawing}
    {const { width, height, label, shapes } = $derived(drawing)}
    <svg role="img" aria-label={label} viewBox="0 0 {width} {height}" style:max-width="{width}px">
      {@render draw(shapes)}
    </svg>
  {/if}
</div>
