<!-- A value as an author's own module draws it. -->
<script lang="ts" module>
  /** The drawing is scaled to this, so the page stays still while the module is on its way. */
  export const heightOf = (): number => 150;
</script>

<script lang="ts">
  import { drawWith, type SafeDrawing, type SafeShape } from '../../../replay/drawing.ts';
  import { viewContext } from '../../../replay/view-context.ts';
  import type { View } from '../../../trace/drawing.ts';
  import { adopt } from '../../common/adopt.ts';
  import { textOf } from '../describe.ts';
  import type { ViewProps } from '../props.ts';
  import Text from '../Text.svelte';
  import css from './own-view.css?inline';

  let { model, shown, panel, now }: ViewProps = $props();

  const FAILED = { en: 'The view could not draw this value:', zh: '这个视图画不出当前的值：' };

  const url = $derived(`${model.course}lessons/${model.lesson.id}/${panel.view}`);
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
      const context = viewContext(shown.run.trace, shown.page, shown.cursor, now);
      return drawWith(view, now, context, model.language);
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

<div class="own-view" {@attach adopt(css)}>
  {#if view === 'missing'}
    <p class="aside" role="alert">
      {model.words.failedToLoad}
      <button onclick={() => (attempt = Date.now())}>{model.words.retry}</button>
    </p>
  {:else if typeof drawing === 'string'}
    <p class="aside">{FAILED[model.language]} {drawing}</p>
    <div><Text text={textOf(now)} /></div>
  {:else if drawing}
    {const { width, height, label, shapes } = $derived(drawing)}
    <svg role="img" aria-label={label} viewBox="0 0 {width} {height}" style:max-width="{width}px">
      {@render draw(shapes)}
    </svg>
  {/if}
</div>
