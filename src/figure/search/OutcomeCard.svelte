<!-- One distinct outcome: the verdict, what each process said, and what is on the disk. -->
<script lang="ts">
  import { contentOfFiles } from '../../replay/panels.ts';
  import { shorten } from '../../replay/values.ts';
  import type { FoundOutcome } from '../../trace/outcome.ts';
  import type { FigureModel } from '../model.svelte.ts';
  import { fileName } from '../outcome-words.ts';
  import Prose from '../Prose.svelte';
  import type { Run } from '../run.ts';
  import { describeChange, finalContent } from '../views/describe.ts';
  import { SEARCH_WORDS } from './words.ts';

  interface Props {
    model: FigureModel;
    run: Run;
    outcome: FoundOutcome;
    number: number;
  }

  let { model, run, outcome, number }: Props = $props();

  const LONGEST = 90;
  const MOST_FILES = 4;

  const words = $derived(SEARCH_WORDS[model.language]);
  const verdict = $derived.by(() => {
    if (outcome.complaint) return `✕ ${model.say(outcome.complaint)}`;
    return run.scenario.rule ? `✓ ${words.fine}` : words.outcome(number);
  });
  const said = $derived(
    outcome.ends.flatMap((end, index) => {
      const isRecover = run.spec.recover && index === outcome.ends.length - 1;
      if (isRecover && !outcome.plan.includes('=')) return [];
      const name = isRecover ? words.recover : (run.trace.processes[index]?.name ?? `${index}`);
      const printed = outcome.output[index].trim();
      const rest = printed.startsWith(`${name} `) ? printed.slice(name.length + 1) : printed;
      return [[name, [shorten(rest, LONGEST), words.ends[end]].filter(Boolean).join(' · ')]];
    }),
  );
  const stored = $derived.by(() => {
    const panels = run.scenario.panels.filter((panel) => 'path' in panel);
    if (panels.length === 0) {
      const files = Object.entries(outcome.files).slice(0, MOST_FILES);
      return files.map(([path, text]) => [path, shorten(text) || model.words.emptyFile]);
    }
    return panels.map((panel) => {
      const before = contentOfFiles(panel.path, run.firstPage.disk.values[0]);
      const now = finalContent(panel, outcome.files);
      return [fileName(panel.path), describeChange(panel, now, before, model.words)];
    });
  });
</script>

<li class={{ broken: outcome.complaint, fine: run.scenario.rule && !outcome.complaint }}>
  <b class="verdict"><Prose text={verdict} /></b>
  {#each [...said, ...stored] as [name, text], index (index)}
    {#if text}<p><code>{name}</code> {text}</p>{/if}
  {/each}
  <button
    aria-label="{words.replay}: {words.outcome(number)}"
    aria-pressed={(run.spec.plan ?? '') === outcome.plan}
    onclick={() => model.replan(outcome.plan)}
  >
    {words.replay}
  </button>
</li>
