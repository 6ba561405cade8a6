<!-- The choice of scenario. -->
<script lang="ts">
  import type { FigureModel } from './model.svelte.ts';

  let { model }: { model: FigureModel } = $props();
</script>

<div class="scenarios" role="radiogroup" aria-label={model.words.scenario}>
  {#each model.scenarios as scenario (scenario.id)}
    <label onpointerenter={() => model.prepare(scenario)}>
      <input
        class="overlay"
        type="radio"
        name="scenario"
        value={scenario.id}
        checked={scenario.title === model.scenario.title && scenario.id === model.scenario.id}
        onchange={() => model.load(scenario)}
      />
      <span>{model.say(scenario.title)}</span>
    </label>
  {/each}
</div>
