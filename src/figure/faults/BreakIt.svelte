<!-- The button that offers the faults, and their menu. -->
<script lang="ts">
  import { firstFaultPoint } from '../../replay/first-fault-point.ts';
  import { closeOnLeaving } from '../common/close-on-leaving.ts';
  import Icon from '../common/Icon.svelte';
  import { singleClick } from '../common/single-click.ts';
  import Lazy from '../parts/Lazy.svelte';
  import type { FigureModel, Shown } from '../state/model.svelte.ts';
  import { PARTS } from '../parts/parts.ts';

  let { model, shown }: { model: FigureModel; shown: Shown } = $props();
  const picked = $derived(model.picked);

  function open(): void {
    model.act(({ run, cursor }) => {
      model.picked = run.scenario.manual ? cursor.moves : firstFaultPoint(run.route, cursor);
    });
  }

  function close(): void {
    model.picked = undefined;
  }
</script>

<div class="holder" {@attach picked !== undefined && closeOnLeaving(close)}>
  <button
    class="break-it"
    aria-haspopup="dialog"
    aria-expanded={picked !== undefined}
    onclick={picked === undefined ? open : close}
    {@attach singleClick}
  >
    <Icon name="bolt" />{model.words.breakIt}
  </button>
  {#if picked !== undefined}
    <Lazy part={PARTS.faults} props={{ model, shown, picked }} />
  {/if}
</div>
