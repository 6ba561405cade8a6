<!-- The button that offers the faults, and their menu. -->
<script lang="ts">
  import Icon from '../Icon.svelte';
  import Lazy from '../Lazy.svelte';
  import type { FigureModel, Shown } from '../model.svelte.ts';
  import { PARTS } from '../parts.ts';

  let { model, shown }: { model: FigureModel; shown: Shown } = $props();
</script>

<button
  class="break-it"
  aria-haspopup="dialog"
  aria-expanded={model.picked !== undefined}
  onclick={() => model.pick(shown.cursor.moves)}
>
  <Icon name="bolt" />{model.words.breakIt}
</button>
{#if model.picked !== undefined}
  <Lazy part={PARTS.faults} props={{ model, shown, picked: model.picked }} />
{/if}
