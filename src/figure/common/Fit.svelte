<!-- A box that folds what it has no room for into "+2 more". That button unfolds it, to scroll. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { FigureWords } from '../words/words.ts';
  import { fold } from './fold.ts';

  interface Props {
    words: FigureWords;
    /** What the reader has unfolded is folded again once this is another. */
    until: unknown;
    children: Snippet;
  }

  let { words, until, children }: Props = $props();

  const CHANGES = {
    subtree: true,
    childList: true,
    characterData: true,
    attributeFilter: ['class', 'width', 'data-fold', 'data-subject'],
  };

  let folded = $state(0);
  let scrolls = $state(false);
  let unfoldedAt: unknown = $state.raw();
  const unfolded = $derived(unfoldedAt !== undefined && unfoldedAt === until);

  function keepFitted(box: HTMLElement): () => void {
    const [frame, keepAll] = [box.parentElement!, unfolded];
    let waiting = 0;
    function refit(): void {
      folded = fold(box, frame, keepAll);
      scrolls = box.scrollHeight > box.clientHeight;
      box.dispatchEvent(new Event('fitted'));
    }
    // Once a frame, however many steps it holds.
    function refitSoon(): void {
      cancelAnimationFrame(waiting);
      waiting = requestAnimationFrame(refit);
    }
    const [changes, resizes] = [new MutationObserver(refitSoon), new ResizeObserver(refitSoon)];
    changes.observe(box, CHANGES);
    // A box that has shrunk to its folded content does not grow by itself when the figure does.
    for (const sized of [frame, frame.closest('.card')!]) resizes.observe(sized);
    refitSoon();
    return () => {
      changes.disconnect();
      resizes.disconnect();
      cancelAnimationFrame(waiting);
    };
  }
</script>

<div class={['fit', { unfolded }]}>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <div class="fitted" tabindex={scrolls ? 0 : undefined} {@attach keepFitted}>
    {@render children()}
  </div>
  <button
    class="unfold"
    aria-expanded={unfolded}
    onclick={() => (unfoldedAt = unfolded ? undefined : until)}
  >
    {unfolded ? words.fewer : folded > 0 ? words.folded(folded) : ''}
  </button>
</div>
