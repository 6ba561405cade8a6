<!-- The debugger's less common buttons, each with its meaning and its key. -->
<script lang="ts">
  import type { Command } from '../../replay/navigate.ts';
  import { closeOnLeaving } from '../common/close-on-leaving.ts';
  import CommandButton from './CommandButton.svelte';
  import Icon from '../common/Icon.svelte';
  import { keyLabel } from './keys.ts';
  import { canFillScreen } from '../lecture/fill-screen.ts';
  import { MenuState } from '../common/menu-state.svelte.ts';
  import type { FigureModel } from '../state/model.svelte.ts';

  const COMMANDS: Command[] = ['into', 'out', 'rewind', 'debug', 'run'];

  let { model }: { model: FigureModel } = $props();
  const menu = new MenuState();

  function present(): void {
    menu.close();
    model.inLecture = !model.inLecture;
  }
</script>

<!-- svelte-ignore a11y_no_static_element_interactions -->
<span
  class="holder"
  onkeydown={menu.closeOnEscape}
  {@attach menu.open && closeOnLeaving(() => (menu.open = false))}
>
  <button
    bind:this={menu.button}
    class="more"
    aria-label={model.words.more}
    aria-expanded={menu.open}
    onclick={() => (menu.open = !menu.open)}
  >
    <span class="label">{model.words.more}</span><Icon name="down" /><Icon name="more" />
  </button>
  {#if menu.open}
    <div class="menu up more-menu" data-no-picture>
      {#each COMMANDS as command (command)}
        <CommandButton {model} {command} onpressed={menu.close}>
          {#snippet children(name)}
            <b>{name}</b>
            <span>{model.words.commands[command][1]}</span>
            <kbd>{keyLabel(command)}</kbd>
          {/snippet}
        </CommandButton>
      {/each}
      {#if canFillScreen()}
        {const [name, meaning] = $derived(model.words.lecture)}
        <button aria-label={name} aria-keyshortcuts={keyLabel('present')} onclick={present}>
          <b>{name}</b>
          <span>{meaning}</span>
          <kbd>{keyLabel('present')}</kbd>
        </button>
      {/if}
    </div>
  {/if}
</span>
