<!-- After a power cut: for each thing that was not durable, what is left of it. -->
<script lang="ts">
  import { planWith } from '../../replay/schedule.ts';
  import { adopt } from '../adopt.ts';
  import type { FigureModel, Shown } from '../model.svelte.ts';
  import css from './faults.css?inline';
  import { FAULT_WORDS } from './words.ts';

  let { model, shown, cut }: { model: FigureModel; shown: Shown; cut: number } = $props();
  const words = $derived(FAULT_WORDS[model.language]);
  const trace = $derived(shown.run.trace);
  const choices = $derived(trace.moves[cut].choices ?? []);

  function choose(path: string, option: string): void {
    const survivors = Object.fromEntries(choices.map((choice) => [choice.path, choice.chosen]));
    const fault = { kind: 'power', survivors: { ...survivors, [path]: option } } as const;
    model.replan(planWith(trace, cut, cut, fault));
  }
</script>

<div class="survivors" role="group" aria-label={words.survived} {@attach adopt(css)}>
  <p>{words.survived}</p>
  {#each choices as { kind, path, options, chosen } (path)}
    <label>
      <code>{path}{kind === 'folder' ? '/' : ''}</code>
      <select value={chosen} onchange={(event) => choose(path, event.currentTarget.value)}>
        {#each options as option (option)}
          <option value={option}>
            {words.contents[option] ?? words.changes(option, options.length - 1)}
          </option>
        {/each}
      </select>
    </label>
  {/each}
</div>
