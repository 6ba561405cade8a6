<!-- A part of a tab that scrolls by itself, also from the keyboard. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { adopt } from '../common/adopt.ts';
  import css from './details.css?inline';

  interface Props {
    title: string;
    /** Whenever this number changes, the column scrolls to its end. */
    follow?: number;
    children: Snippet;
  }

  let { title, follow, children }: Props = $props();
  let column: HTMLElement;

  $effect(() => {
    if (follow) column.scrollTop = column.scrollHeight;
  });
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<div
  class="column"
  role="group"
  aria-label={title}
  tabindex="0"
  bind:this={column}
  {@attach adopt(css)}
>
  <p class="heading" aria-hidden="true">{title}</p>
  {@render children()}
</div>
