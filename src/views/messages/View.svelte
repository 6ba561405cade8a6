<!-- A conversation: what was said, each tool call, and its result. -->
<script lang="ts" module>
  import { type Chunk, type ViewProps } from '../chunk.ts';

  export { default as css } from './view.css?inline';

  export const roomOf: Chunk['roomOf'] = () => ({ width: 400, height: 220 });
</script>

<script lang="ts">
  import { entriesOfMessages } from './entries.ts';
  import { reveal } from '../reveal.ts';

  let { now, language }: ViewProps = $props();

  const LABELS = {
    en: { user: 'User', model: 'Model', call: 'Model calls', result: 'Result', error: 'Error' },
    zh: { user: '用户', model: '模型', call: '模型调用', result: '结果', error: '错误' },
  };

  const entries = $derived(entriesOfMessages(now?.data as unknown[]));
  const count = $derived(entries.length);
  let list: HTMLElement;

  $effect(() => reveal(list.children[count - 1]));
</script>

<ol class="conversation" bind:this={list}>
  {#each entries as { kind, tool, text }, index (index)}
    <li class={kind}>
      <span class="speaker">{LABELS[language][kind]}</span>
      {#if tool}<b>{tool}</b>{/if}
      <span class="said">{text}</span>
    </li>
  {/each}
</ol>
