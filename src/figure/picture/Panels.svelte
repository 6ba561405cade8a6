<!-- The panels side by side, and the arrows between them. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { journeyBetween } from '../../replay/journeys.ts';
  import { areRelated } from '../../views/registry.ts';
  import { hasEnded } from '../../replay/route.ts';
  import Arrow from './Arrow.svelte';
  import type { FigureModel, Shown } from '../state/model.svelte.ts';
  import Panel from './Panel.svelte';
  import type { Scene } from '../state/scene.ts';
  import { isWide } from './rooms.ts';
  import { travel } from './travel.ts';

  let { model, shown, scene }: { model: FigureModel; shown: Shown; scene: Scene } = $props();

  /** A phone can still show panels that ask for this much in all. */
  const WIDTH_ON_PHONE = 620;

  const run = $derived(shown.run);
  const panels = $derived(run.scenario.panels);
  const wide = $derived(panels.map((panel) => isWide(run.rooms.get(panel))));
  /** By panel: does an arrow lead to it? */
  const arrows = $derived(panels.map((panel, at) => at > 0 && areRelated(panels[at - 1], panel)));
  const ended = $derived(panels.length > 0 && hasEnded(run.route, shown.cursor));
  /** The Disk tab always tells. A panel does where a power cut is the subject. */
  const withDurability = $derived(
    run.scenario.faults.includes('power') || /=power/.test(`${run.spec.plan}`),
  );

  /** On a phone, those that hold no subject then fold to their titles. */
  const crowded = $derived(
    panels.reduce((sum, panel) => sum + run.rooms.get(panel)!.width, 0) > WIDTH_ON_PHONE,
  );
  /** The one that the reader has unfolded in their place. */
  let opened: { index: number; at: Shown } | undefined = $state.raw();

  let row: HTMLElement | undefined = $state();
  let previous: { shown: Shown; scene: Scene } | undefined;

  // Before the panels are redrawn. Going back shows no motion, since nothing travels backwards.
  $effect.pre(() => {
    const [before, element] = [previous, untrack(() => row)];
    previous = { shown, scene };
    if (!element || before?.shown.run.chosen !== run.chosen) return;
    const [from, to] = [before.shown.cursor, shown.cursor];
    const forwards = to.step >= from.step && to.moves >= from.moves && to.process === from.process;
    const journey = journeyBetween(panels, before.scene, scene);
    // A fault makes a new run, and the reader comes to it from anywhere in the old one.
    const moves = before.shown.run === run ? forwards : journey?.arrives === false;
    // After a jump the panel that the value came from may not have been drawn with it.
    if (journey && moves && before.scene.panels[journey.from].now) return travel(element, journey);
  });
</script>

{#if panels.length > 0}
  <div
    class={[
      'panels',
      { 'with-wide': wide.includes(true) },
      { 'with-arrows': arrows.includes(true), crowded },
    ]}
    bind:this={row}
    aria-busy={!shown.page}
    style:--narrow={Math.max(1, wide.filter((each) => !each).length)}
  >
    {#each panels as panel, index (index)}
      {#if arrows[index]}
        <Arrow relation={scene.relations[index - 1] ?? 'none'} words={model.words} />
      {/if}
      {const kind = $derived('path' in panel ? 'file' : index > 0 ? 'copy' : 'original')}
      <div
        class={[
          'place',
          { wide: wide[index], opened: opened?.at === shown && opened.index === index },
        ]}
        style:--share={run.rooms.get(panel)?.width}
      >
        <Panel
          {model}
          {panel}
          {kind}
          {ended}
          {withDurability}
          held={scene.panels[index]}
          peers={scene.panels.filter((_, at) => panels[at].view === panel.view)}
          maker={ended ? undefined : scene.makers[index]}
        />
        {#if crowded}
          <button class="spine" onclick={() => (opened = { index, at: shown })}>
            + {model.say(panel.title)}
          </button>
        {/if}
      </div>
    {/each}
  </div>
{/if}
