<!-- One task in a row: its state, its name, and its owner or what it waits for. -->
<script lang="ts">
  import type { HTMLLiAttributes } from 'svelte/elements';
  import { sameData } from '../../replay/data.ts';
  import type { TaskWords } from './words.ts';
  import { detailOf, standingOf, statusWord, type TaskCard } from './tasks.ts';

  interface Props extends HTMLLiAttributes {
    words: TaskWords;
    task: TaskCard;
    /** The same task before the changes that are marked. */
    was?: TaskCard;
  }

  let { words, task, was, ...attributes }: Props = $props();
  const detail = $derived(detailOf(task, words));
  const changed = $derived(!sameData(task.data, was?.data));
  const standing = $derived(standingOf(task));
  const status = $derived(statusWord(task.status, words));
</script>

<li
  class={['task', standing, { changed }]}
  title={[task.id, task.subject, status, detail].filter(Boolean).join(' · ')}
  {...attributes}
>
  <b>{task.name}</b>
  <span class={['status', { changed: was && task.status !== was.status }]}>{status}</span>
  {#if detail}
    <span class={['detail', { changed: was && detail !== detailOf(was, words) }]}>{detail}</span>
  {/if}
  {#if task.id !== task.name}<code class="id">{task.id}</code>{/if}
  {#if changed}<span class="unseen">{words.changed}</span>{/if}
</li>
