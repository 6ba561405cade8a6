<!-- Variables and the objects that they lead to, as boxes and arrows. -->
<script lang="ts" module>
  import { momentBefore, type RecordedRun, type Chunk, type ViewProps } from '../chunk.ts';
  import type { Subject } from '../../replay/object-scenes.ts';
  import type { VariableBinding } from '../../replay/panels.ts';
  import { cursorAt } from '../../replay/route.ts';
  import { extentOf, pictureAt } from './picture.ts';

  export { default as css } from './view.css?inline';

  const PLAIN_ROW = 34;

  function openingOf({ route, firstPage: page }: RecordedRun, panel: ViewProps['panel']): Subject {
    return { route, page, process: cursorAt(route, 0).process, binding: panel as VariableBinding };
  }

  export const roomOf: Chunk['roomOf'] = (run, panel) => {
    const { height, hasPlain } = extentOf(openingOf(run, panel));
    // A small picture is drawn a little larger.
    return {
      width: 400,
      height: Math.max(height, Math.min(height * 1.15, 180)) + (hasPlain ? PLAIN_ROW : 0) + 8,
    };
  };
</script>

<script lang="ts">
  import { reveal } from '../reveal.ts';
  import ObjectBox from './ObjectBox.svelte';
  import { NAME_HEIGHT } from './sizes.ts';
  import { linesOf, WORDS } from './words.ts';

  let { run, moment, panel, language }: ViewProps = $props();
  const words = $derived(WORDS[language]);
  const opening = $derived(openingOf(run, panel));
  const extent = $derived(extentOf(opening));
  const picture = $derived.by(() => {
    const { page, cursor } = moment;
    return pictureAt(
      { ...opening, page, process: cursor.process },
      cursor.step,
      momentBefore(moment).cursor.step,
    );
  });
  const layout = $derived(picture.layout);
  const width = $derived(Math.max(extent.width, layout.width));
  const height = $derived(Math.max(extent.height, layout.height));
  let pointed: number | undefined = $state();
  let root: HTMLElement;

  $effect(() => {
    if (picture.boxes.length > 0) reveal(root.querySelector('svg .changed, .new'));
  });
</script>

<div class="objects" bind:this={root}>
  {#if extent.hasPlain || picture.plain.length > 0}
    <ul class="plain">
      {#each picture.plain as { key, text, changed } (key)}
        <li><span>{key}</span> <b class={{ changed }}>{text}</b></li>
      {/each}
    </ul>
  {/if}
  {#if picture.boxes.length > 0}
    <svg
      aria-hidden="true"
      viewBox="0 0 {width} {height}"
      style:--width="{width}px"
      style:--ratio={width / height}
    >
      {#each picture.boxes as box (box.id)}
        <g
          class={['box', { new: box.isNew, shared: box.shared }]}
          role="presentation"
          style:translate="{box.place.x}px {box.place.y}px"
          onpointerenter={() => (pointed = box.id)}
          onpointerleave={() => (pointed = undefined)}
        >
          <ObjectBox {box} {words} />
        </g>
      {/each}
      {#key layout}
        <g class="references">
          {#each picture.arrows as { from, to, key, start, path, changed, shared, back }, at (at)}
            {const faint = $derived(pointed !== undefined && pointed !== from && pointed !== to)}
            <g class={{ rewired: changed, shared, back, faint }} data-field={key}>
              <path d={path} />
              <circle cx={start[0]} cy={start[1]} r="2.8" />
            </g>
          {/each}
        </g>
      {/key}
      {#each picture.names as { key, x, y, width, atLeft } (key)}
        <g class="name" style:translate="{x}px {y}px">
          <rect {width} height={NAME_HEIGHT} rx="5" />
          <path d={atLeft ? `M${width - 1} 3.5l7 5-7 5` : 'M6 16l5 7 5-7'} />
          <text x={width / 2} y="12.5">{key}</text>
        </g>
      {/each}
    </svg>
    <ul class="unseen">
      {#each linesOf(picture, words) as line, at (at)}<li>{line}</li>{/each}
    </ul>
    {#if picture.partial}<p class="aside">{words.partial}</p>{/if}
  {/if}
</div>
