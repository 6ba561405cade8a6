<!-- One of the debugger's buttons, with its name, its key and whether it leads anywhere. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { leadsNowhere, type Command } from '../../replay/navigate.ts';
  import { keyLabel, KEYS } from './keys.ts';
  import type { FigureModel } from '../state/model.svelte.ts';

  interface Props {
    model: FigureModel;
    command: Command;
    /** What the button shows, given the command's name. Default: that name. */
    children?: Snippet<[name: string]>;
    onpressed?(): void;
  }

  let { model, command, children, onpressed }: Props = $props();
  const [name, meaning] = $derived(model.words.commands[command]);
  const spent = $derived.by(() => {
    const { shown, stale } = model;
    return !stale && (!shown || leadsNowhere(shown.run.route, shown.cursor, command));
  });

  function onclick(): void {
    model.command(command);
    onpressed?.();
  }
</script>

<button
  class={[command, { primary: command === 'step' }]}
  title="{meaning} ({keyLabel(command)})"
  aria-label={name}
  aria-keyshortcuts={KEYS[command].join(' ')}
  aria-disabled={spent}
  {onclick}
>
  {#if children}{@render children(name)}{:else}{name}{/if}
</button>
