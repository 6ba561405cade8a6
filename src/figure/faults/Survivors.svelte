<!-- After a power cut: each change that was not synced, and whether it reached the disk. -->
<script lang="ts">
  import { planWith } from '../../replay/schedule.ts';
  import {
    hasStaleBytes,
    survivorsOf,
    withChange,
    withRemains,
    type PowerChoice,
    type Survivors,
  } from '../../trace/survivors.ts';
  import { adopt } from '../common/adopt.ts';
  import type { FigureModel, Shown } from '../state/model.svelte.ts';
  import { shortName } from '../words/move-words.ts';
  import { replanBroken } from './replan.ts';
  import { countChanges, describeChange, describeLength, hasGap } from './survivor-words.ts';
  import css from './survivors.css?inline';
  import { FAULT_WORDS } from './words.ts';

  let { model, shown, cut }: { model: FigureModel; shown: Shown; cut: number } = $props();

  /** More changes, and more files, are shown this many at a time. */
  const BATCH = 8;
  /** So few changes are as quickly ticked as chosen from a list. */
  const FEW = 3;

  const words = $derived(FAULT_WORDS[model.language]);
  const isDrawn = ({ path }: PowerChoice): boolean =>
    shown.run.scenario.panels.some((panel) => 'path' in panel && panel.path === path);
  /** The files that the picture shows come first. */
  const choices = $derived(
    (shown.run.trace.moves[cut].choices ?? []).toSorted(
      (a, b) => Number(isDrawn(b)) - Number(isDrawn(a)),
    ),
  );
  const { kept, all, torn } = $derived(countChanges(choices));
  let most = $state(BATCH);
  const isFolded = $derived(
    choices.length > most || choices.some(({ changes }) => changes.length > most),
  );

  /** The choices are those of the run that is shown by the time the press has its turn. */
  function choose(
    path: string,
    survivorsFrom: (now: PowerChoice[], own: PowerChoice) => Survivors,
  ): void {
    model.act(({ run }) => {
      const at = run.trace.moves.findLastIndex((move) => move.choices?.length);
      const now = run.trace.moves[at]?.choices ?? [];
      const own = now.find((choice) => choice.path === path);
      if (!own) return;
      const fault = { kind: 'power', survivors: survivorsFrom(now, own) } as const;
      replanBroken(model, run, planWith(run.trace, at, at, fault), at + 1);
    });
  }
</script>

<div class="survivors" role="group" aria-label={words.survivors} {@attach adopt(css)}>
  <p><b>{words.survived(kept, all, torn)}</b> {words.tick}</p>
  <div class="all-at-risk">
    {#each choices.slice(0, most) as choice (choice.path)}
      {const { kind, path, options, chosen, changes, length } = $derived(choice)}
      <div class="at-risk" role="group" aria-label={path}>
        <code title={path}>{shortName(path)}{kind === 'folder' ? '/' : ''}</code>
        {#each changes.slice(0, most) as change (change.id)}
          <label class={{ kept: change.kept }}>
            <input
              type="checkbox"
              checked={change.kept}
              onchange={({ currentTarget: { checked } }) =>
                choose(path, (now) => withChange(now, change.id, checked))}
            />
            {describeChange(choice, change, words)}
          </label>
        {/each}
        {#if length && length.options.length > 1}
          <select
            aria-label={words.length(path)}
            value={length.chosen}
            onchange={({ currentTarget: { value } }) =>
              choose(path, (now, own) => withRemains(now, own, { length: Number(value) }))}
          >
            {#each new Set([...length.options, length.chosen]) as bytes (bytes)}
              <option value={bytes}>{describeLength(choice, bytes, words)}</option>
            {/each}
          </select>
        {/if}
        {#if hasGap(choice)}
          <label>
            <input
              type="checkbox"
              checked={hasStaleBytes(choice)}
              onchange={({ currentTarget: { checked } }) =>
                choose(path, (now, own) => withRemains(now, own, { isStale: checked }))}
            />
            {words.stale}
          </label>
        {/if}
        {#if kind === 'file' && changes.length > FEW}
          <select
            aria-label={words.preset(path)}
            value={chosen}
            onchange={({ currentTarget: { value } }) =>
              choose(path, (now) => ({ ...survivorsOf(now), [path]: value }))}
          >
            {#each new Set([...options, chosen]) as option (option)}
              <option value={option}>{words.presets[option] ?? words.asTicked}</option>
            {/each}
          </select>
        {/if}
      </div>
    {/each}
    {#if isFolded}<button onclick={() => (most *= 4)}>{words.more}</button>{/if}
  </div>
</div>
