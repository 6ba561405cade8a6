<!-- The panels side by side, and the arrows between them. -->
<script lang="ts">
  import { hasEnded } from '../replay/route.ts';
  import { areLinked, type Link } from '../replay/panels.ts';
  import type { FigureModel, Shown } from './model.svelte.ts';
  import Panel from './Panel.svelte';
  import type { Scene } from './scene.ts';
  import { rowsNeeded } from './views/describe.ts';
  import { ROWS } from './views/graph-shapes.ts';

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
  const plain = $derived(panels.every(({ view }) => view === 'text' || view === 'json'));
  const ended = $derived(panels.length > 0 && hasEnded(run.route, shown.cursor));
  /** The Disk tab always tells. A panel does where a power cut is the subject. */
  const withDurability = $derived(
    run.scenario.faults.includes('power') || /=power/.test(`${run.spec.plan}`),
  );
</script>

{#if panels.length > 0}
  <div
    class={['panels', { large: rows > ROWS.most, plain }]}
    aria-busy={!shown.page}
    style:--rows={Math.min(rows, ROWS.most)}
  >
    {#each panels as panel, index (index)}
      {const link = $derived(scene.links[index - 1] ?? 'none')}
      {#if index > 0}
        <p class={['link', link, { idle: !areLinked(panels[index - 1], panel) }]}>
          <span class="sign" aria-hidden="true">{SIGNS[link]}</span>{model.words.links[link]}
        </p>
      {/if}
      {const kind = $derived('path' in panel ? 'file' : index > 0 ? 'copy' : 'original')}
      <Panel {model} {panel} {kind} {ended} {withDurability} held={scene.panels[index]} />
    {/each}
  </div>
{/if}
