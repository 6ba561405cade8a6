<!-- A conversation: what was said, each tool call, and its result. -->
<script lang="ts" module>
  export const heightOf = (): number => 220;
</script>

<script lang="ts">
  import { adopt } from '../common/adopt.ts';
  import type { ViewProps } from './props.ts';
  import css from './messages.css?inline';
  import { entriesOfMessages } from './messages.ts';
  import { reveal } from './reveal.ts';

  let { model, now }: ViewProps = $props();

  const LABELS = {
    en: { user: 'User', model: 'Model', call: 'Model calls', result: 'Result', error: 'Error' },
    zh: { user: '用户', model: '模型', call: '模型调用', result: '结果', error: '错误' },
  };

  const entries = $derived(entriesOfMessages(now?.data as unknown[]));
  const count = $derived(entries.length);
  let list: HTMLElement;

  $effect(() => reveal(list.children[count - 1]));
</script>

<ol class="conversation" bind:this={list} {@attach adopt(css)}>
  {#each entries as { kind, tool, text }, index (index)}
    <li class={kind}>
      <span class="speaker">{LABELS[model.language][kind]}</span>
      {#if tool}<b>{tool}</b>{/if}
      <span class="said">{text}</span>
    </li>
  {/each}
</ol>
