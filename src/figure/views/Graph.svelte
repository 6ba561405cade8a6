<!-- A board as a dependency graph, with what has changed marked. -->
<script lang="ts">
  import { sameData } from '../../replay/data.ts';
  import type { GraphNode } from '../../replay/graph.ts';
  import type { FigureWords } from '../words.ts';
  import { shapesOf } from './graph-shapes.ts';
  import { reveal } from './reveal.ts';
  import { detailOf, statusWord, type BoardView, type TaskCard } from './tasks.ts';

  let { words, board, before }: { words: FigureWords; board: BoardView; before?: BoardView } =
    $props();

  const SIGNS = new Map([
    ['pending', '○'],
    ['in_progress', '●'],
    ['completed', '✓'],
  ]);

  let width = $state(0);
  let graph: HTMLElement;
  let pointed: string | undefined = $state();
  // As text, so that the layout is made again only when the dependencies change, not at each step.
  const wiring = $derived(JSON.stringify(board.tasks.map(({ id, after }) => ({ id, after }))));
  const shapes = $derived(shapesOf(JSON.parse(wiring) as GraphNode[], width));
  const earlier = $derived(new Map(before?.tasks.map((task) => [task.id, task])));
  const isChanged = ({ id, data }: TaskCard): boolean => !sameData(data, earlier.get(id)?.data);
  const firstChanged = $derived(board.tasks.findIndex(isChanged));

  function standing({ status, waitsFor }: TaskCard): string {
    if (status === 'pending') return waitsFor.length > 0 ? 'blocked' : 'ready';
    return SIGNS.has(status) ? status : '';
  }

  $effect(() => {
    if (before && width > 0) reveal(graph.querySelectorAll('li')[firstChanged]);
  });
</script>

<div class="graph" bind:this={graph} bind:clientWidth={width} style:height="{shapes.height}px">
  {#if board.tasks.length === 0}<p class="nothing">{words.noTasks}</p>{/if}
  <svg aria-hidden="true">
    {#each shapes.paths as { from, to, d, behind }, index (index)}
      <path {d} class={{ behind, pointed: from === pointed || to === pointed }} />
    {/each}
  </svg>
  <ul>
    {#each board.tasks as task (task.id)}
      {const box = $derived(shapes.boxes.get(task.id))}
      {const was = $derived(earlier.get(task.id))}
      {const detail = $derived(detailOf(task, words))}
      <li
        class={['task', standing(task), { changed: isChanged(task) }]}
        title={[task.id, task.subject, detail].filter(Boolean).join(' · ')}
        style:translate="{box?.x}px {box?.y}px"
        style:width="{box?.width}px"
        onpointerenter={() => (pointed = task.id)}
        onpointerleave={() => (pointed = undefined)}
      >
        <b><span aria-hidden="true">{SIGNS.get(task.status) ?? '?'}</span> {task.name}</b>
        <span class="standing">
          <span class={{ changed: task.status !== was?.status }}>
            {statusWord(task.status, words)}
          </span>
          {#if detail}
            <span class="dot"></span>
            <span class={['detail', { changed: was && detail !== detailOf(was, words) }]}>
              {detail}
            </span>
          {/if}
        </span>
        {#if isChanged(task)}<span class="unseen">{words.changed}</span>{/if}
      </li>
    {/each}
  </ul>
</div>
