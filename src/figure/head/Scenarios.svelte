<!-- The choice of scenario. -->
<script lang="ts">
  import type { Attachment } from 'svelte/attachments';
  import type { Scenario } from '../../lesson/built.ts';
  import { focusStep } from '../common/keep-focus.ts';
  import type { FigureModel } from '../state/model.svelte.ts';

  let { model }: { model: FigureModel } = $props();
  const run = $derived(model.shown?.run);
  let width = $state(0);

  function onclick({ detail, currentTarget }: MouseEvent, scenario: Scenario): void {
    // The chosen one raises no change, but it may be shown under another plan than its own.
    if (scenario === model.scenario && run?.replanned) model.load(scenario);
    // A radio button would take the arrow keys, which whoever clicked it expects to step.
    const byKeyboard = detail === 0;
    if (!byKeyboard) focusStep(currentTarget as Element);
  }

  /** For a row that scrolls sideways. `scrollIntoView` would move the page as well. */
  const keepChosenInView: Attachment<HTMLElement> = (row) => {
    // Until a run is shown, the row may have no layout yet.
    void [run, width];
    const index = model.scenarios.indexOf(model.scenario);
    const label = row.children[index] as HTMLElement | undefined;
    if (label) row.scrollLeft = label.offsetLeft - (row.clientWidth - label.offsetWidth) / 2;
  };
</script>

<div
  class="scenarios"
  role="radiogroup"
  aria-label={model.words.scenario}
  bind:clientWidth={width}
  {@attach keepChosenInView}
>
  {#each model.scenarios as scenario (scenario.id)}
    <label>
      <input
        class="overlay"
        type="radio"
        name="scenario"
        value={scenario.id}
        checked={scenario.title === model.scenario.title && scenario.id === model.scenario.id}
        onchange={() => model.load(scenario)}
        onclick={(event) => onclick(event, scenario)}
      />
      <span>{model.say(scenario.title)}</span>
    </label>
  {/each}
</div>
