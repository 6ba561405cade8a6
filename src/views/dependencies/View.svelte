<!-- A board as a graph: an arrow leads from each task to those that wait for it. -->
<script lang="ts" module>
  import { layOut, type GraphNode } from '../../replay/graph.ts';
  import { boardOf } from '../board/tasks.ts';
  import { lastContent, type Chunk, type ViewProps } from '../chunk.ts';

  export { default as css } from './view.css?inline';

  /** A row of tasks, and the gap under it. */
  const LAYER = 52;
  const MANY_TASKS = 6;
  const LEAST_WIDTH = { byId: 150, bySubject: 200 };

  export const roomOf: Chunk['roomOf'] = (run, panel) => {
    const count = boardOf(lastContent(run, panel))?.tasks.length ?? 0;
    return { width: count > MANY_TASKS ? 400 : 300, height: count * LAYER - 8 };
  };
</script>

<script lang="ts">
  import Task from '../board/Task.svelte';
  import { WORDS } from '../board/words.ts';
  import { gutterFor, pathsOf, type Path } from './paths.ts';

  let { now, before, language, box, subjects }: ViewProps = $props();

  let pointed: string | undefined = $state();
  let paths: Path[] = $state.raw([]);
  const words = $derived(WORDS[language]);
  const tasks = $derived(new Map(boardOf(now, before)?.tasks.map((task) => [task.id, task])));
  const earlier = $derived(new Map(boardOf(before)?.tasks.map((task) => [task.id, task])));
  // As text, so that the layout is made again only when the dependencies change, not at each step.
  const wiring = $derived(JSON.stringify([...tasks.values()], ['id', 'after']));
  const columns = $derived.by(() => {
    const bySubject = [...tasks.values()].some(({ id, name }) => id !== name);
    return Math.floor(box.width / LEAST_WIDTH[bySubject ? 'bySubject' : 'byId']);
  });
  const layout = $derived(layOut(JSON.parse(wiring) as GraphNode[], columns));

  /** The browser sizes and folds the rows, and the arrows follow. */
  function followRows(graph: HTMLElement): () => void {
    const [fitted, graphLayout] = [graph.closest('.fitted')!, layout];
    function draw(): void {
      const drawn = graph.querySelectorAll<HTMLElement>('.task:not([data-folded])');
      paths = pathsOf(graphLayout, new Map([...drawn].map((row) => [row.dataset.id!, row])));
    }
    draw();
    fitted.addEventListener('fitted', draw);
    return () => fitted.removeEventListener('fitted', draw);
  }
</script>

{#if tasks.size === 0}<p class="nothing">{words.noTasks}</p>{/if}
<div
  class="graph"
  style:max-height="{layout.rows.length * LAYER}px"
  style:--columns={Math.max(1, ...layout.rows.map(({ length }) => length))}
  style:padding-left="{gutterFor(layout)}px"
  {@attach followRows}
>
  <svg aria-hidden="true">
    {#each paths as { from, to, d, behind }, index (index)}
      {const met = $derived(tasks.get(from)?.status === 'completed')}
      <path {d} class={{ behind, met, pointed: from === pointed || to === pointed }} />
    {/each}
  </svg>
  {#each layout.rows as row, at (at)}
    <ul>
      {#each row as id (id)}
        <Task
          {words}
          {subjects}
          task={tasks.get(id)!}
          was={earlier.get(id)}
          data-id={id}
          onpointerenter={() => (pointed = id)}
          onpointerleave={() => (pointed = undefined)}
        />
      {/each}
    </ul>
  {/each}
</div>
