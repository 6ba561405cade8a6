<!-- A board as rows of tasks, with what has changed marked. -->
<script lang="ts">
  import type { FigureWords } from '../words/words.ts';
  import { reveal } from './reveal.ts';
  import Task from './Task.svelte';
  import type { BoardView } from './tasks.ts';

  let { words, board, before }: { words: FigureWords; board: BoardView; before?: BoardView } =
    $props();
  const earlier = $derived(new Map(before?.tasks.map((task) => [task.id, task])));
  let list: HTMLElement;

  $effect(() => {
    if (board && before) reveal(list.querySelector('.task.changed'));
  });
</script>

<ul class="tasks" bind:this={list}>
  {#each board.tasks as task (task.id)}<Task {words} {task} was={earlier.get(task.id)} />{/each}
</ul>
