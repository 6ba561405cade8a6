<!-- A board as a graph: an arrow leads from each task to those that wait for it. -->
<script lang="ts" module>
  import { lastContent, type Chunk, type ViewProps } from '../chunk.ts';
  import { boardOf } from '../board/tasks.ts';
  import { shapesOf, USUAL_WIDTH } from './shapes.ts';

  export { default as css } from './view.css?inline';

  export const roomOf: Chunk['roomOf'] = (run, panel) => {
    const tasks = boardOf(lastContent(run, panel))?.tasks ?? [];
    return { width: tasks.length > 6 ? 400 : 300, height: shapesOf(tasks, USUAL_WIDTH).height + 8 };
  };
</script>

<script lang="ts">
  import type { GraphNode } from '../../replay/graph.ts';
  import { reveal } from '../reveal.ts';
  import { WORDS } from '../board/words.ts';
  import Task from '../board/Task.svelte';

  let { now, before, language }: ViewProps = $props();

  let width = $state(USUAL_WIDTH);
  let graph: HTMLElement;
  let pointed: string | undefined = $state();
  const tasks = $derived(boardOf(now, before)?.tasks ?? []);
  const earlier = $derived(new Map(boardOf(before)?.tasks.map((task) => [task.id, task])));
  // As text, so that the layout is made again only when the dependencies change, not at each step.
  const wiring = $derived(JSON.stringify(tasks.map(({ id, after }) => ({ id, after }))));
  const bySubject = $derived(tasks.some(({ id, name }) => id !== name));
  const shapes = $derived(shapesOf(JSON.parse(wiring) as GraphNode[], width, bySubject));
  const done = $derived(
    new Set(tasks.filter((task) => task.status === 'completed').map(({ id }) => id)),
  );

  $effect(() => {
    if (tasks && shapes && earlier.size > 0) reveal(graph.querySelector('.task.changed'));
  });
</script>

<div class="graph" bind:this={graph} bind:clientWidth={width} style:height="{shapes.height}px">
  <svg aria-hidden="true">
    {#each shapes.paths as { from, to, d, behind }, index (index)}
      <path
        {d}
        class={{ behind, met: done.has(from), pointed: from === pointed || to === pointed }}
      />
    {/each}
  </svg>
  <ul>
    {#each tasks as task (task.id)}
      {const box = $derived(shapes.boxes.get(task.id)!)}
      <Task
        words={WORDS[language]}
        {task}
        was={earlier.get(task.id)}
        style="translate: {box.x}px {box.y}px; width: {box.width}px"
        onpointerenter={() => (pointed = task.id)}
        onpointerleave={() => (pointed = undefined)}
      />
    {/each}
  </ul>
</div>
