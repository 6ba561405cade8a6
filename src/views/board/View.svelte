<!-- A board as rows of tasks, with what has changed marked. -->
<script lang="ts" module>
  import { lastContent, type Chunk, type ViewProps } from '../chunk.ts';
  import { boardOf, changedTasks } from './tasks.ts';

  export { default as css } from './view.css?inline';

  const ROW = 43;
  const MOST_ROWS = 6;

  export const roomOf: Chunk['roomOf'] = (run, panel) => {
    const count = boardOf(lastContent(run, panel))?.tasks.length ?? 0;
    return { width: count > MOST_ROWS ? 400 : 200, height: Math.max(3, count) * ROW + 3 };
  };
</script>

<script lang="ts">
  import Task from './Task.svelte';
  import { WORDS } from './words.ts';

  let { now, before, language, subjects, peers }: ViewProps = $props();
  const words = $derived(WORDS[language]);
  const tasks = $derived(boardOf(now, before)?.tasks ?? []);
  const earlier = $derived(new Map(boardOf(before)?.tasks.map((task) => [task.id, task])));
  /** Neighbouring boards fold the same rows, so that they can still be compared. */
  const changed = $derived(
    peers.flatMap((peer) => {
      const board = boardOf(peer.now, peer.before);
      return board ? changedTasks(board, boardOf(peer.before)).map(({ id }) => id) : [];
    }),
  );
</script>

{#if tasks.length === 0}
  <p class="nothing">{words.noTasks}</p>
{:else}
  <ul class="tasks">
    {#each tasks as task (task.id)}<Task
        {words}
        {task}
        {subjects}
        was={earlier.get(task.id)}
        data-fold={Number(changed.includes(task.id))}
      />{/each}
  </ul>
{/if}
