<!-- Raw text, with the changed lines marked. -->
<script lang="ts" module>
  import { earlierContents, lastContent, type Chunk, type ViewProps } from '../chunk.ts';
  import { isShort, textOf } from './text-of.ts';

  export { default as css } from './view.css?inline';

  const LINE = 17;
  const MOST_LINES = 8;

  const linesOf = (text: string): number => text.trimEnd().split('\n', MOST_LINES).length;

  export const roomOf: Chunk['roomOf'] = (run, panel) => {
    const last = textOf(lastContent(run, panel));
    const earlier = linesOf(last) < MOST_LINES ? earlierContents(run, panel).map(textOf) : [];
    const texts = [last, ...earlier];
    const large = texts.every(isShort);
    const height = (Math.max(...texts.map(linesOf)) + 1) * LINE + 8;
    return { width: large ? 120 : 200, height, large };
  };
</script>

<script lang="ts">
  import { timesIn } from '../../replay/clock.ts';
  import { subjectAmong } from '../subjects.ts';
  import { piecesOf, wordsIn, type Piece } from './pieces.ts';

  let { now, before = now, room, subjects, language, clock }: ViewProps = $props();

  const ZEROS = {
    en: (count: number) => `${count.toLocaleString('en')} zero ${count === 1 ? 'byte' : 'bytes'}`,
    zh: (count: number) => `${count} 个零字节`,
  };

  // A prop counts as changed at each step, but these only when the text is another.
  const is = $derived(textOf(now));
  const was = $derived(textOf(before));
  const pieces = $derived(piecesOf(is, was));
  const breaksOff = $derived(now?.data === undefined && /^\s*[[{]/.test(is));

  /** Damage comes first: zeros, and the place where JSON breaks off. */
  function weightOf({ zeros, changed }: Piece, at: number): number {
    return zeros || (breaksOff && at === pieces.length - 1) ? 2 : Number(changed);
  }
</script>

<pre class={{ short: room.large && isShort(is) }}>{#each pieces as piece, at (at)}{const times =
      $derived(timesIn(piece.text, clock, language).join(', '))}<span
      class={{ changed: piece.changed, zeros: piece.zeros }}
      data-fold={weightOf(piece, at)}
      data-subject={subjects.length > 0
        ? subjectAmong(subjects, ...wordsIn(piece.text))
        : undefined}
      >{#if piece.zeros}{ZEROS[language](piece.zeros)}{:else if times}{piece.text.trimEnd()} <i
          >{times}</i
        >{piece.text.slice(piece.text.trimEnd().length)}{:else}{piece.text}{/if}</span
    >{/each}</pre>
