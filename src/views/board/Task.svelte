<!-- One task in a row: its state, its name, and its owner or what it waits for. -->
<script lang="ts">
  import type { HTMLLiAttributes } from 'svelte/elements';
  import { sameData } from '../../replay/data.ts';
  import { subjectAmong } from '../subjects.ts';
  import { detailOf, namesOf, standingOf, statusWord, type TaskCard } from './tasks.ts';
  import type { TaskWords } from './words.ts';

  interface Props extends HTMLLiAttributes {
    words: TaskWords;
    task: TaskCard;
    /** The same task before the changes that are marked. */
    was?: TaskCard;
    subjects: string[];
  }

  let { words, task, was, subjects, ...attributes }: Props = $props();
  const detail = $derived(detailOf(task, words));
  const changed = $derived(!sameData(task.data, was?.data));
  const standing = $derived(standingOf(task));
  const status = $derived(statusWord(task.status, words));
  const names = $derived(namesOf(task));
</script>

<li
  class={['task', standing, { changed }]}
  title={[task.id, task.subject, status, detail].filter(Boolean).join(' · ')}
  data-fold={Number(changed)}
  data-subject={subjectAmong(subjects, ...names.task)}
  {...attributes}
>
  <b>{task.name}</b>
  <span
    class={['status', { changed: was && task.status !== was.status }]}
    data-subject={subjectAmong(subjects, ...names.status)}
  >
    {status}
  </span>
  {#if detail}
    <span
      class={['detail', { changed: was && detail !== detailOf(was, words) }]}
      data-subject={subjectAmong(subjects, ...names.detail)}
    >
      {detail}
    </span>
  {/if}
  {#if task.id !== task.name}
    <code class="id" data-subject={subjectAmong(subjects, ...names.id)}>{task.id}</code>
  {/if}
  {#if changed}<span class="unseen">{words.changed}</span>{/if}
</li>
