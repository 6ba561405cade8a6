<!-- While it is there, the figure fills the screen in large type, and a clicker steps it. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Attachment } from 'svelte/attachments';
  import { on } from 'svelte/events';
  import type { Command } from '../../replay/navigate.ts';
  import { adopt } from '../common/adopt.ts';
  import Icon from '../common/Icon.svelte';
  import { isPlain } from '../controls/keys.ts';
  import type { FigureModel } from '../state/model.svelte.ts';
  import { fillScreen } from './fill-screen.ts';
  import css from './lecture.css?inline';
  import { LECTURE_WORDS } from './words.ts';

  let { model }: { model: FigureModel } = $props();

  /** The figure is laid out this many pixels high, and then magnified to the screen. */
  const HEIGHTS = [720, 580, 480, 400];
  const NARROWEST = 360;
  const CLICKER: Record<string, Command> = { PageDown: 'step', PageUp: 'back' };

  const words = $derived(LECTURE_WORDS[model.language]);
  let size = $state(2);
  let figure: HTMLElement | undefined = $state();

  const leave = (): void => void (model.inLecture = false);

  function resize(by: number): void {
    if (HEIGHTS[size + by]) size += by;
  }

  /** Wherever the focus is, since a lecturer's last click may have been in the editor. */
  function obeyClicker(event: KeyboardEvent): void {
    if (!Object.hasOwn(CLICKER, event.key) || !isPlain(event)) return;
    event.preventDefault();
    event.stopPropagation();
    model.command(CLICKER[event.key]);
  }

  const present: Attachment = (bar) => {
    const shown = (figure = bar.closest<HTMLElement>('.figure')!);
    const page = shown.ownerDocument;
    const ends = [
      untrack(() => fillScreen(shown, leave)),
      on(page, 'keydown', obeyClicker, { capture: true }),
      on(page, 'keydown', ({ key }) => key === 'Escape' && leave()),
    ];
    return () => {
      for (const end of ends) end();
      shown.focus({ preventScroll: true });
    };
  };

  $effect(() => {
    if (!figure) return;
    const [{ style }, view, height] = [figure, figure.ownerDocument.defaultView!, HEIGHTS[size]];
    const magnify = (): void => {
      const scale = Math.min(view.innerHeight / height, view.innerWidth / NARROWEST);
      style.setProperty('--scale', `${Math.max(1, scale)}`);
    };
    magnify();
    return on(view, 'resize', magnify);
  });
</script>

<div
  class="lecture-bar"
  role="group"
  aria-label={model.words.lecture[0]}
  {@attach adopt(css)}
  {@attach present}
>
  <button class="quiet" aria-label={words.leave} title={words.leave} onclick={leave}>
    <Icon name="cross" />
  </button>
  {#each [[1, words.larger, 'A+'], [-1, words.smaller, 'A−']] as const as [by, name, sign] (by)}
    <button
      class="quiet"
      aria-label={name}
      title={name}
      aria-disabled={!HEIGHTS[size + by]}
      onclick={() => resize(by)}
    >
      {sign}
    </button>
  {/each}
</div>
