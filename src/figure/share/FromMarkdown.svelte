<!-- The way back from a post: Markdown that is pasted here becomes a link to its figure. -->
<script lang="ts">
  import type { FigureModel } from '../state/model.svelte.ts';
  import { SHARE_WORDS } from './words.ts';

  let { model }: { model: FigureModel } = $props();
  const words = $derived(SHARE_WORDS[model.language]);
  let markdown = $state('');
  let made: { href?: string; trouble?: string } = $state.raw({});

  async function linkOf(text: string): Promise<typeof made> {
    if (!text.trim()) return {};
    const { linkToPost } = await import('./link-to-post.ts');
    return linkToPost(text, model.course, model.language);
  }

  $effect(() => {
    let isLatest = true;
    void linkOf(markdown)
      .catch(() => ({ trouble: model.words.failedToLoad }))
      .then((next) => isLatest && (made = next));
    return () => (isLatest = false);
  });
</script>

<div class="way" role="group" aria-label={words.paste[0]}>
  <p><strong>{words.paste[0]}</strong> {words.paste[1]}</p>
  <textarea aria-label={words.paste[0]} rows="1" spellcheck="false" bind:value={markdown}
  ></textarea>
  <button disabled={!made.href} onclick={() => open(made.href, '_blank', 'noopener')}>
    {words.open}
  </button>
  {#if made.trouble}<p class="trouble" role="alert">{made.trouble}</p>{/if}
</div>
