<!-- A conversation: what was said, each tool call, and its result. -->
<script lang="ts" module>
  import { type Chunk, type ViewProps } from '../chunk.ts';

  export { default as css } from './view.css?inline';

  export const roomOf: Chunk['roomOf'] = () => ({ width: 400, height: 220 });
</script>

<script lang="ts">
  import { shorten } from '../../replay/values.ts';
  import { entriesOfMessages, namesOf } from './entries.ts';

  let { now, language, box, subjects }: ViewProps = $props();

  const LETTER = 8;
  const LINE = 16;
  const LABELS = {
    en: { user: 'User', model: 'Model', call: 'Model calls', result: 'Result', error: 'Error' },
    zh: { user: '用户', model: '模型', call: '模型调用', result: '结果', error: '错误' },
  };

  const entries = $derived(entriesOfMessages(now?.data as unknown[]));
  /** One entry alone must fit the box, with its speaker. */
  const longest = $derived(
    Math.max(20, Math.floor((box.width - 30) / LETTER) * Math.floor(box.height / LINE - 4)),
  );
  /** Of the entries that share a name, the latest. */
  const named = $derived(
    subjects.map((name) => entries.findLastIndex((entry) => namesOf(entry).includes(name))),
  );
</script>

<ol class="conversation">
  {#each entries as { kind, tool, text }, index (index)}
    <li
      class={kind}
      data-fold={Number(index === entries.length - 1)}
      data-subject={subjects[named.indexOf(index)]}
    >
      <span class="speaker">{LABELS[language][kind]}</span>
      {#if tool}<b>{tool}</b>{/if}
      <span class="said">{shorten(text, longest)}</span>
    </li>
  {/each}
</ol>
