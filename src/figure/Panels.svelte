<!-- The panels side by side, and the arrows between them. -->
<script lang="ts">
  import { areRelated } from '../replay/panels.ts';
  import { hasEnded } from '../replay/route.ts';
  import Arrow from './Arrow.svelte';
  import type { FigureModel, Shown } from './model.svelte.ts';
  import Panel from './Panel.svelte';
  import type { Scene } from './scene.ts';

  let { model, shown, scene }: { model: FigureModel; shown: Shown; scene: Scene } = $props();

  const run = $derived(shown.run);
  const panels = $derived(run.scenario.panels);
  const ended = $derived(panels.length > 0 && hasEnded(run.route, shown.cursor));
  /** The Disk tab always tells. A panel does where a power cut is the subject. */
  const withDurability = $derived(
    run.scenario.faults.includes('power') || /=power/.test(`${run.spec.plan}`),
  );
</script>

{#if panels.length > 0}
  <div class="panels" aria-busy={!shown.page} style:--others={Math.max(1, panels.length - 1)}>
    {#each panels as panel, index (index)}
      {#if index > 0 && areRelated(panels[index - 1], panel)}
        <Arrow relation={scene.relations[index - 1] ?? 'none'} words={model.words} />
      {/if}
      {const kind = $derived('path' in panel ? 'file' : index > 0 ? 'copy' : 'original')}
      <div class="place">
        <Panel {model} {panel} {kind} {ended} {withDurability} held={scene.panels[index]} />
      </div>
    {/each}
  </div>
{/if}
