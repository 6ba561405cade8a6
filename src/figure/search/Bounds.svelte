<!-- What a search assumed, left out or only sampled. It opens when the reader asks. -->
<script lang="ts">
  import type { Language } from '../../trace/words.ts';
  import { adopt } from '../common/adopt.ts';
  import css from './bounds.css?inline';

  let { sentences, language }: { sentences: string[]; language: Language } = $props();
  const TITLES = { en: 'How far the search went', zh: '搜索做到了哪一步' };
</script>

{#if sentences.length > 0}
  <details class="bounds" {@attach adopt(css)}>
    <summary>{TITLES[language]}</summary>
    {#each sentences as sentence (sentence)}<p>{sentence}</p>{/each}
  </details>
{/if}
