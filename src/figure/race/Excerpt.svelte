<!-- The line that a lane is on, and as many whole lines around it as there is room for. -->
<script lang="ts">
  import { functionOf, siteOf } from '../../replay/route.ts';
  import type { FigureModel } from '../state/model.svelte.ts';
  import type { Run } from '../state/run.ts';
  import { excerptOf, type ExcerptLine } from './excerpt.ts';
  import { RACE_WORDS } from './words.ts';

  interface Props {
    model: FigureModel;
    run: Run;
    step: number;
    /** The classes of its line. */
    mark: string;
  }

  let { model, run, step, mark }: Props = $props();

  const words = $derived(RACE_WORDS[model.language]);
  const site = $derived(siteOf(run.trace, step));
  const fn = $derived(functionOf(run.trace, site));
  const lines = $derived(excerptOf(run.code.sources[fn.file], fn, site.line));
  const above = $derived(lines.filter(({ line }) => line < site.line).reverse());
  const below = $derived(lines.filter(({ line }) => line > site.line));
  const marked = $derived(lines.find(({ line }) => line === site.line));

  const hasBreakpoint = (line: number): boolean =>
    model.breakpoints.lines.some((at) => at.file === fn.file && at.line === line);
</script>

{#snippet row({ line, indent, pieces }: ExcerptLine)}
  <div class={['excerpt-line', line === site.line && `marked ${mark}`]}>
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
{/snippet}

{#snippet around(side: string, near: ExcerptLine[], mostShare: number)}
  <div class="around {side}" aria-hidden="true" style:flex-grow={Math.min(mostShare, near.length)}>
    {#each near as each (each.line)}{@render row(each)}{/each}
  </div>
{/snippet}

<div class="excerpt">
  {@render around('above', above, 3)}
  {#if marked}{@render row(marked)}{/if}
  {@render around('below', below, 2)}
</div>
