<!-- A source to read: its lines, the marked one, the values beside them and the breakpoints. -->
<script lang="ts">
  import { flushSync } from 'svelte';
  import type { Source } from '../../lesson/built.ts';
  import { actionFor, isPlain } from '../controls/keys.ts';
  import type { FigureWords } from '../words/words.ts';
  import type { LineMark } from './line-marks.ts';
  import { linesToDraw, scrollTopFor, type Sought } from './scrolling.ts';
  import { sourceLines, type Piece } from './source-lines.ts';

  interface Props {
    source: Source;
    marks: LineMark[];
    sought: Sought;
    words: FigureWords;
    onBreakpoint(line: number): void;
  }

  let { source, marks, sought, words, onBreakpoint }: Props = $props();

  /** A minified line is drawn without its colours. */
  const MOST_PIECES = 400;
  /** Of a marked line that wraps, this much is kept clear of the outcome. */
  const MOST_ROWS = 3;
  /** Without a browser nothing scrolls, so the text starts at most this far above the marked line. */
  const POSTER = { above: 5, lines: 32 };
  const IN_BROWSER = !import.meta.env.SSR;
  const NO_MARKS: LineMark[] = [];

  let scroller: HTMLElement;
  let height = $state(0);
  let choosing = $state(false);
  /** The newline that ends a file begins no line. */
  const lines = $derived(sourceLines(source).slice(0, source.text.endsWith('\n') ? -1 : undefined));
  const marksByLine = $derived.by(() => {
    const byLine: Record<number, LineMark[]> = {};
    for (const mark of marks) (byLine[mark.line] ??= []).push(mark);
    return byLine;
  });
  /** The line that the arrow keys have reached. The next step takes it back to the marked one. */
  let chosen = $derived({ line: Math.min(sought.line, lines.length) });
  /** The line that must be drawn: the chosen one, or the one that the reader has scrolled to. */
  let wanted = $derived(chosen);
  let firstDrawn = 1;
  const [first, last] = $derived.by(() => {
    const top = Math.max(sought.top, sought.line - POSTER.above);
    if (!IN_BROWSER) return [top, Math.min(top + POSTER.lines, lines.length)];
    const range = linesToDraw(firstDrawn, wanted.line, lines.length, height);
    [firstDrawn] = range;
    return range;
  });
  const numbers = $derived(Array.from({ length: last - first + 1 }, (_, index) => first + index));
  const outlined = $derived(choosing ? chosen.line : undefined);
  const chosenWords = $derived.by(() => {
    const isSet = marksByLine[chosen.line]?.some(({ name }) => name === 'breakpoint');
    return `${words.line(chosen.line)}, ${isSet ? words.breakpoint : ''} ${textOf(lines[chosen.line - 1])}`;
  });

  function textOf(pieces: Piece[]): string {
    return pieces.map(({ text }) => text).join('');
  }

  function drawn(pieces: Piece[]): Piece[] {
    return pieces.length > MOST_PIECES ? [{ text: textOf(pieces) }] : pieces;
  }

  function rowOf(line: number): HTMLElement | null {
    return scroller.querySelector(`[data-line='${line}']`);
  }

  function lineHeight(): number {
    return Number.parseFloat(getComputedStyle(scroller).lineHeight);
  }

  function rowsIn({ offsetHeight }: HTMLElement): number {
    return Math.min(MOST_ROWS, Math.round(offsetHeight / lineHeight()));
  }

  function onscroll(): void {
    // A scroll is reported a frame late, when this may be gone.
    if (!scroller) return;
    const line = lineAt(scroller.scrollTop + height / 2);
    const before = rowOf(line)?.offsetTop;
    flushSync(() => (wanted = { line }));
    // A line that wraps takes more room drawn than undrawn, which must not move those in view.
    const shift = before === undefined ? 0 : rowOf(line)!.offsetTop - before;
    if (shift !== 0) scroller.scrollTop += shift;
  }

  /** Lines that are drawn may wrap. Those that are not count as one row each. */
  function lineAt(offset: number): number {
    const below = numbers.find((line) => rowOf(line)!.offsetTop > offset);
    if (below === first) return Math.floor(offset / lineHeight()) + 1;
    if (below !== undefined) return below - 1;
    const beyond = Math.floor((offset - rowOf(last)!.offsetTop) / lineHeight());
    return Math.min(lines.length, last + beyond);
  }

  function onclick({ target }: MouseEvent): void {
    const row = (target as Element).closest('.number')?.parentElement;
    if (row) onBreakpoint(Number(row.dataset.line));
  }

  function onkeydown(event: KeyboardEvent): void {
    if (!isPlain(event)) return;
    const move = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    const toggles = ['Enter', ' '].includes(event.key) || actionFor(event) === 'breakpoint';
    if (move) chosen = { line: Math.max(1, Math.min(lines.length, chosen.line + move)) };
    else if (toggles) onBreakpoint(chosen.line);
    else return;
    choosing = true;
    event.preventDefault();
    event.stopPropagation();
  }

  // The outcome and the tabs take room from the code, so a change of height counts too.
  $effect(() => {
    const row = height > 0 && rowOf(chosen.line);
    if (!row) return;
    // The pane keeps room for every row of a line that wraps.
    scroller.closest<HTMLElement>('.workbench')?.style.setProperty('--rows', `${rowsIn(row)}`);
    const top = row.offsetTop;
    const functionTop = rowOf(Math.min(sought.top, chosen.line))?.offsetTop ?? -Infinity;
    const extent = { functionTop, top, bottom: top + row.offsetHeight, lineHeight: lineHeight() };
    scroller.scrollTop = scrollTopFor(extent, scroller);
  });
</script>

<div
  class="listing"
  role="textbox"
  aria-readonly="true"
  aria-multiline="true"
  aria-label={words.code}
  tabindex="0"
  style:--digits={`${lines.length}`.length}
  bind:this={scroller}
  bind:clientHeight={height}
  onscroll={numbers.length < lines.length ? onscroll : undefined}
  {onclick}
  {onkeydown}
  onfocusout={() => (choosing = false)}
>
  <div
    style:--above={IN_BROWSER ? first - 1 : 0}
    style:--below={IN_BROWSER ? lines.length - last : 0}
  >
    {#each numbers as line (line)}
      {const own = $derived(marksByLine[line] ?? NO_MARKS)}
      <div
        class={['line', own.map(({ name }) => name), { chosen: line === outlined }]}
        data-line={line}
      >
        <span class="number" data-number={line} aria-hidden="true"></span><span
          class="text"
          data-value={own.findLast(({ value }) => value)?.value}
        >
          {#each drawn(lines[line - 1]) as { text, kind }, index (index)}{#if kind}<span
                class="token-{kind}"
              >
                {text}
              </span>{:else}{text}{/if}{/each}
        </span>
      </div>
    {/each}
  </div>
</div>
<p class="unseen" aria-live="polite">{choosing ? chosenWords : ''}</p>
