<!-- The share menu: a link, snippets for a post and a picture, all of the step that is shown. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { adopt } from '../common/adopt.ts';
  import Icon from '../common/Icon.svelte';
  import type { FigureModel } from '../state/model.svelte.ts';
  import Copyable from './Copyable.svelte';
  import FromMarkdown from './FromMarkdown.svelte';
  import css from './share.css?inline';
  import { sharedOf } from './shared.ts';
  import {
    elementSnippet,
    iframeSnippet,
    linkTo,
    markdownSnippet,
    type Shared,
  } from './snippets.ts';
  import { SHARE_WORDS } from './words.ts';

  let { model, close }: { model: FigureModel; close: () => void } = $props();
  const words = $derived(SHARE_WORDS[model.language]);
  let menu: HTMLElement;
  let shared: Shared | 'too_large' | undefined = $state.raw();
  let picture: 'saving' | 'failed' | undefined = $state();

  const ways = $derived.by(() => {
    const made = shared === 'too_large' ? undefined : shared;
    const forPost = made?.post
      ? ({ way: 'markdown', text: markdownSnippet(made, made.post) } as const)
      : ({ way: 'element', text: made ? elementSnippet(made) : '' } as const);
    return [
      { way: 'link', text: made ? linkTo(made) : '' } as const,
      forPost,
      { way: 'iframe', text: made ? iframeSnippet(made) : '' } as const,
    ];
  });

  // What is shared is a step of the code on screen, so that code has to run first.
  onMount(() => model.act(() => {}));

  $effect(() => {
    let isLatest = true;
    void sharedOf(model).then((next) => isLatest && (shared = next ?? 'too_large'));
    return () => (isLatest = false);
  });

  async function save(): Promise<void> {
    if (picture === 'saving') return;
    picture = 'saving';
    // The reader may close the menu during the download.
    const card = menu.closest<HTMLElement>('.card')!;
    try {
      const { savePicture } = await import('./picture.ts');
      await savePicture(card, `${model.lesson.id}-${model.scenario.id}`);
      picture = undefined;
    } catch {
      picture = 'failed';
    }
  }
</script>

<div
  class="menu share-menu"
  role="dialog"
  data-no-picture
  aria-label={words.title}
  bind:this={menu}
  {@attach adopt(css)}
>
  <div class="share-head">
    <strong>{words.title}</strong>
    <button class="quiet" aria-label={words.close} onclick={close}><Icon name="cross" /></button>
  </div>
  {#if shared === 'too_large'}
    <p class="trouble" role="alert">{words.tooLarge}</p>
  {:else}
    {#each ways as { way, text } (way)}
      <Copyable {words} name={words[way][0]} hint={words[way][1]} {text} />
    {/each}
    {#if model.own}<p class="caution">{words.holdsFiles}</p>{/if}
  {/if}
  <div class="way as-picture">
    <p><strong>{words.picture[0]}</strong> {words.picture[1]}</p>
    <button onclick={save}>{picture === 'saving' ? words.saving : words.save}</button>
    {#if picture === 'failed'}<p class="trouble" role="alert">{words.noPicture}</p>{/if}
  </div>
  {#if model.isFreeForm && model.origin !== 'page'}<FromMarkdown {model} />{/if}
</div>
