<!-- The lines around the one that a lane is on. -->
<script lang="ts">
  import { functionOf, siteOf } from '../../replay/route.ts';
  import type { FigureModel } from '../state/model.svelte.ts';
  import type { Run } from '../state/run.ts';
  import { excerptOf, middleFor } from './excerpt.ts';
  import { RACE_WORDS } from './words.ts';

  interface Props {
    model: FigureModel;
    run: Run;
    step: number;
    /** The classes of its line. */
    mark: string;
  }

  let { model, run, step, mark }: Props = $props();

  const LINE_HEIGHT = 19;

  const words = $derived(RACE_WORDS[model.language]);
  const site = $derived(siteOf(run.trace, step));
  const fn = $derived(functionOf(run.trace, site));
  const source = $derived(run.code.sources[fn.file]);
  const middle = $derived(middleFor(site.line));
  const lines = $derived(excerptOf(source, fn, middle));
  let box: HTMLElement;
  let height = $state(0);

  const hasBreakpoint = (line: number): boolean =>
    model.breakpoints.lines.some((at) => at.file === fn.file && at.line === line);

  $effect(() => {
    void [site, lines, height];
    const marked = box.querySelector<HTMLElement>('.marked');
    if (!marked) return;
    // Only the marked line wraps, so the lines above it are whole.
    const above = Math.floor(Math.max(0, height - marked.offsetHeight) / LINE_HEIGHT / 1.6);
    const most = Math.floor((box.scrollHeight - height) / LINE_HEIGHT);
    box.scrollTop = Math.min(marked.offsetTop - above * LINE_HEIGHT, most * LINE_HEIGHT);
  });
</script>

<div
  class="excerpt"
  style:--row="{LINE_HEIGHT}px"
  style:clip-path="inset(0 0 {height % LINE_HEIGHT}px)"
  bind:this={box}
  bind:clientHeight={height}
>
  {#each lines as { line, indent, pieces } (line)}
    {const isMarked = $derived(line === site.line)}
    <div class={['excerpt-line', isMarked && `marked ${mark}`]} aria-hidden={!isMarked}>
      <!-- The keyboard sets breakpoints with B, and in the Code tab. -->
      <!-- svelte-ignore a11y_click_events_have_key_events, a11y_no_static_element_interactions -->
      <span
        class={['number', { breakpoint: hasBreakpoint(line) }]}
        data-line={line}
        title={words.breakpoint(line)}
        onclick={() => model.breakpoints.toggle({ file: fn.file, line })}
      ></span>
      <code style:--indent={indent}>
        {#each pieces as { text, kind }, index (index)}<span class={kind && `token-${kind}`}>
            {text}
          </span>{/each}
      </code>
    </div>
  {/each}
</div>
