<!-- The share menu: a link, two embed snippets and a picture, all of the step that is shown. -->
<script lang="ts">
  import { adopt } from '../adopt.ts';
  import type { FigureModel } from '../model.svelte.ts';
  import Copyable from './Copyable.svelte';
  import css from './share.css?inline';
  import { sharedOf } from './shared.ts';
  import { elementSnippet, frameSnippet, linkTo, type Shared } from './snippets.ts';
  import { SHARE_WORDS } from './words.ts';

  let { model, close }: { model: FigureModel; close: () => void } = $props();
  const words = $derived(SHARE_WORDS[model.language]);
  let menu: HTMLElement;
  let shared: Shared | 'too_large' | undefined = $state.raw();
  let picture: 'saving' | 'failed' | undefined = $state();

  $effect(() => {
    let isLatest = true;
    void sharedOf(model).then((next) => isLatest && (shared = next ?? 'too_large'));
    return () => (isLatest = false);
  });

  async function save(): Promise<void> {
    if (picture === 'saving') return;
    picture = 'saving';
    try {
      const { savePicture } = await import('./picture.ts');
      await savePicture(menu.closest('.card')!, `${model.lesson.id}-${model.scenario.id}`);
      picture = undefined;
    } catch {
      picture = 'failed';
    }
  }
</script>

<div
  class="share-menu"
  role="dialog"
  aria-label={words.title}
  bind:this={menu}
  {@attach adopt(css)}
>
  <div class="share-head">
    <strong>{words.title}</strong>
    <button aria-label={words.close} onclick={close}>×</button>
  </div>
  {#if shared === 'too_large'}
    <p class="trouble" role="alert">{words.tooLarge}</p>
  {:else}
    <Copyable
      {words}
      name={words.link[0]}
      hint={words.link[1]}
      text={shared ? linkTo(shared) : ''}
    />
    <Copyable
      {words}
      name={words.element[0]}
      hint={shared?.place.edits ? words.withoutEdits : words.element[1]}
      text={shared ? elementSnippet(shared) : ''}
    />
    <Copyable
      {words}
      name={words.frame[0]}
      hint={words.frame[1]}
      text={shared ? frameSnippet(shared) : ''}
    />
  {/if}
  <div class="way picture">
    <p><strong>{words.picture[0]}</strong> {words.picture[1]}</p>
    <button onclick={save}>{picture === 'saving' ? words.saving : words.save}</button>
    {#if picture === 'failed'}<p class="trouble" role="alert">{words.noPicture}</p>{/if}
  </div>
</div>
