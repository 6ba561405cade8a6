<!-- Variables and the objects that they lead to, as boxes and arrows. -->
<script lang="ts" module>
  import type { ObjectSource } from '../../replay/object-scenes.ts';
  import type { VariableBinding } from '../../replay/panels.ts';
  import { cursorAt } from '../../replay/route.ts';
  import type { Chunk, RecordedRun, ViewProps } from '../chunk.ts';
  import { extentOf, graphMarkedAt, pictureOf, sceneAt } from './picture.ts';

  export { default as css } from './view.css?inline';

  const PLAIN_ROW = 28;
  const USUAL_WIDTH = 620;
  /** A small picture is drawn a little larger. */
  const MOST_SCALE = 1.15;

  function openingOf(
    { route, firstPage: page }: RecordedRun,
    panel: ViewProps['panel'],
  ): ObjectSource {
    return { route, page, process: cursorAt(route, 0).process, binding: panel as VariableBinding };
  }

  export const roomOf: Chunk['roomOf'] = (run, panel) => {
    const { height, hasPlain } = extentOf(openingOf(run, panel), USUAL_WIDTH);
    const drawn = Math.max(height, Math.min(height * MOST_SCALE, 180));
    return { width: 400, height: drawn + (hasPlain ? PLAIN_ROW : 0) + 8 };
  };
</script>

<script lang="ts">
  import { withTimes } from '../../replay/clock.ts';
  import { momentBefore } from '../moment.ts';
  import { FOLD_ROW, LEAST_SCALE } from './fitting.ts';
  import ObjectBox from './ObjectBox.svelte';
  import { NAME_HEIGHT } from './sizes.ts';
  import { linesOf, WORDS } from './words.ts';

  let { run, moment, panel, language, box, subjects, clock }: ViewProps = $props();

  /** Wide enough for all that is ever drawn. */
  const UNFOLDED = { width: 1_200, height: Infinity };

  let plainHeight = $state(0);
  let pointed: number | undefined = $state();
  let unfoldedAt: unknown = $state.raw();

  const dated = (text: string): string => withTimes(text, clock, language);
  const words = $derived(WORDS[language]);
  const { page, cursor } = $derived(moment);
  // A prop counts as changed at each step, but these only with the run.
  const recorded = $derived(run);
  const binding = $derived(panel);
  const opening = $derived(openingOf(recorded, binding));
  const extent = $derived(extentOf(opening, USUAL_WIDTH));
  const source = $derived({ ...opening, page, process: cursor.process });
  const graph = $derived(
    graphMarkedAt(source, cursor.step, momentBefore(moment).cursor.step, subjects),
  );
  const plain = $derived(graph.variables.filter(({ target }) => target === undefined));
  const hasPlain = $derived(extent.hasPlain || plain.length > 0);
  const unfolded = $derived(unfoldedAt === cursor);
  const room = $derived({ ...box, height: box.height - (hasPlain ? plainHeight || PLAIN_ROW : 0) });
  const picture = $derived(
    pictureOf(sceneAt(source, cursor.step), graph, unfolded ? UNFOLDED : room),
  );
  const layout = $derived(picture.layout);
  const folded = $derived(graph.boxes.size - picture.boxes.length);
  const height = $derived(room.height - (folded > 0 || graph.partial ? FOLD_ROW : 0));
  /** One frame for the whole run where that fits, so that the picture neither slides nor swells. */
  const frame = $derived(
    extent.width <= room.width && extent.height <= height
      ? {
          width: Math.max(extent.width, layout.width),
          height: Math.max(extent.height, layout.height),
        }
      : layout,
  );
  const scale = $derived(
    Math.max(LEAST_SCALE, Math.min(MOST_SCALE, room.width / frame.width, height / frame.height)),
  );
</script>

<div class={['objects', { unfolded }]}>
  {#if hasPlain}
    <ul class="plain" bind:clientHeight={plainHeight}>
      {#each plain as { key, text, changed, subject } (key)}
        <li data-subject={subject}><span>{key}</span> <b class={{ changed }}>{dated(text)}</b></li>
      {/each}
    </ul>
  {/if}
  {#if picture.boxes.length > 0}
    <svg
      aria-hidden="true"
      viewBox="0 0 {frame.width} {frame.height}"
      width={frame.width * scale}
      height={frame.height * scale}
    >
      {#each picture.boxes as each (each.id)}
        <g
          class={['box', { new: each.isNew, shared: each.shared }]}
          role="presentation"
          style:translate="{each.place.x}px {each.place.y}px"
          onpointerenter={() => (pointed = each.id)}
          onpointerleave={() => (pointed = undefined)}
        >
          <ObjectBox box={each} {words} {dated} />
        </g>
      {/each}
      {#key `${[...layout.places.values()].map(({ x, y }) => [x, y])}`}
        <g class="references">
          {#each picture.arrows as { from, target, key, start, path, changed, shared }, at (at)}
            {const faint = $derived(
              pointed !== undefined && pointed !== from && pointed !== target,
            )}
            <g class={{ rewired: changed, shared, faint }} data-field={key}>
              <path d={path} />
              <circle cx={start[0]} cy={start[1]} r="2.8" />
            </g>
          {/each}
        </g>
      {/key}
      {#each picture.names as { key, x, y, width, subject } (key)}
        <g class="name" style:translate="{x}px {y}px">
          <path d="M5 16l4 5 4-5" />
          <rect {width} height={NAME_HEIGHT} rx="5" data-subject={subject} />
          <text x={width / 2} y="12.5">{key}</text>
        </g>
      {/each}
    </svg>
    <ul class="unseen">
      {#each linesOf(graph, words) as line, at (at)}<li>{line}</li>{/each}
    </ul>
    {#if folded > 0 || unfolded}
      <button
        class="unfold"
        aria-expanded={unfolded}
        onclick={() => (unfoldedAt = unfolded ? undefined : cursor)}
      >
        {unfolded ? words.fewer : words.more(folded)}
      </button>
    {:else if graph.partial}
      <p class="aside">{words.further}</p>
    {/if}
  {/if}
</div>
