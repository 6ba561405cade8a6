<!-- Presses Step again and again, until the end, a breakpoint, a menu or a move of the reader's own. -->
<script lang="ts">
  import { on } from 'svelte/events';
  import type { Cursor } from '../../replay/route.ts';
  import Icon from '../common/Icon.svelte';
  import type { FigureModel } from '../state/model.svelte.ts';
  import { pauseAfter } from './pace.ts';

  let { model }: { model: FigureModel } = $props();
  /** Where Play last took the figure, and how long it rests there. */
  let rest: { cursor: Cursor; milliseconds: number } | undefined = $state.raw();
  const playing = $derived(
    rest !== undefined && rest.cursor === model.shown?.cursor && !model.stale,
  );
  const label = $derived(playing ? model.words.pause : model.words.play);

  function advance(): void {
    model.act((from) => {
      const { final } = from.run.route;
      if (from.cursor.step === final) model.goToStep(0);
      else model.command('step');
      const to = model.shown!;
      const done = to.cursor.step === final || model.breakpoints.isHit;
      const milliseconds = pauseAfter(from, to, model.language);
      rest = done ? undefined : { cursor: to.cursor, milliseconds };
    });
  }

  $effect(() => {
    if (!playing || model.jobs.busy) return;
    const timer = setTimeout(advance, rest!.milliseconds);
    return () => clearTimeout(timer);
  });

  /** The next step would close the menu, or change what it offers. */
  function pauseForMenus(button: Element): () => void {
    return on(button.closest('.figure')!, 'click', ({ target }) => {
      if ((target as Element).closest('[aria-haspopup]')) rest = undefined;
    });
  }
</script>

<button
  class="play"
  aria-label={label}
  aria-disabled={!model.shown && !model.stale}
  onclick={() => (playing ? (rest = undefined) : advance())}
  {@attach pauseForMenus}
>
  <Icon name={playing ? 'pause' : 'play'} />
  <span class="label">{label}</span>
</button>
