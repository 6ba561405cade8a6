<!-- The debugger's less common buttons, each with its meaning and its key. -->
<script lang="ts">
  import type { Command } from '../replay/navigate.ts';
  import { closeOnLeaving } from './close-on-leaving.ts';
  import CommandButton from './CommandButton.svelte';
  import Icon from './Icon.svelte';
  import { keyLabel } from './keys.ts';
  import type { FigureModel } from './model.svelte.ts';

  const COMMANDS: Command[] = ['into', 'out', 'rewind', 'debug', 'run'];

  let { model }: { model: FigureModel } = $props();
  let open = $state(false);
  let button: HTMLElement;

  function close(): void {
    open = false;
    button.focus({ preventScroll: true });
  }

  function onkeydown(event: KeyboardEvent): void {
    if (!open || event.key !== 'Escape') return;
    event.stopPropagation();
    close();
  }
</script>

<!-- svelte-ignore a11y_no_static_element_interactions -->
<span class="holder" {onkeydown} {@attach open && closeOnLeaving(() => (open = false))}>
  <button
    bind:this={button}
    class="more"
    aria-label={model.words.more}
    aria-expanded={open}
    onclick={() => (open = !open)}
  >
    <span class="label">{model.words.more}</span><Icon name="down" /><Icon name="more" />
  </button>
  {#if open}
    <div class="menu up more-menu" data-no-picture>
      {#each COMMANDS as command (command)}
        <CommandButton {model} {command} onpressed={close}>
          {#snippet children(name)}
            <b>{name}</b>
            <span>{model.words.commands[command][1]}</span>
            <kbd>{keyLabel(command)}</kbd>
          {/snippet}
        </CommandButton>
      {/each}
    </div>
  {/if}
</span>
