<!-- The panels side by side, and the arrows between them. -->
<script lang="ts">
  import { hasEnded } from '../replay/route.ts';
  import type { Link } from '../replay/panels.ts';
  import type { FigureModel, Shown } from './model.svelte.ts';
  import Panel from './Panel.svelte';
  import type { Scene } from './scene.ts';
  import { rowsNeeded } from './views/describe.ts';

  let { model, shown, scene }: { model: FigureModel; shown: Shown; scene: Scene } = $props();

  const SIGNS: Record<Link, string> = {
    none: '',
    copy: '→',
    same: '=',
    unsaved: '≠',
    commits: '⇢',
    saved: '✓',
    overwritten: '≠',
    replaceFailed: '✕',
    neverSaved: '✕',
  };

  const run = $derived(shown.run);
  const panels = $derived(run.scenario.panels);
  const rows = $derived(rowsNeeded(run));
  const ended = $derived(panels.length > 0 && hasEnded(run.route, shown.cursor));
</script>

{#if panels.length > 0}
  <div class="panels" style:--rows={rows}>
    {#each panels as panel, index (index)}
      {const link = $derived(scene.links[index - 1] ?? 'none')}
      {#if index > 0}
        <p class={['link', link, { idle: 'path' in panels[index - 1] }]}>
          <span class="sign" aria-hidden="true">{SIGNS[link]}</span>{model.words.links[link]}
        </p>
      {/if}
      {const kind = $derived('path' in panel ? 'file' : index > 0 ? 'copy' : 'original')}
      <Panel {model} {panel} {kind} {ended} held={scene.panels[index]} />
    {/each}
  </div>
{/if}
