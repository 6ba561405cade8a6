<!-- The debugger's buttons, and a word on where the run stands. -->
<script lang="ts">
  import type { Command } from '../replay/navigate.ts';
  import { KEYS } from './keys.ts';
  import type { FigureModel } from './model.svelte.ts';
  import Prose from './Prose.svelte';
  import type { Marker } from './scene.ts';
  import Tools from './Tools.svelte';

  let { model, marker }: { model: FigureModel; marker?: Marker } = $props();

  const BACKWARDS: Command[] = ['rewind', 'back'];
  const FORWARDS: Command[] = ['step', 'into', 'out', 'continue'];
  const COMMANDS: Command[] = ['run', 'debug', ...BACKWARDS, ...FORWARDS];

  function isSpent(command: Command): boolean {
    if (model.code.editor?.changedSinceRun) return false;
    if (!model.shown) return true;
    const { cursor, run } = model.shown;
    if (BACKWARDS.includes(command)) return cursor.step <= run.route.start && !cursor.atMove;
    return FORWARDS.includes(command) && cursor.step === run.route.final;
  }

  function keyOf(command: Command): string {
    return KEYS[command][0].replace('ArrowLeft', '←').replace('ArrowRight', '→');
  }

  const standing = $derived.by(() => {
    const { shown, words } = model;
    if (!shown || model.jobs.busy) return model.jobs.busy ? words.running : '';
    const { run, cursor } = shown;
    if (cursor.step === run.route.final) return words.ended;
    if (cursor.atMove && run.trace.moves[cursor.moves].process === cursor.process) {
      return words.beforeCall(run.trace.moves[cursor.moves].op);
    }
    if (model.atBreakpoint) return words.atBreakpoint;
    return marker ? words.line(marker.line) : '';
  });
</script>

<div class="controls">
  <div class="commands" role="group" aria-label={model.words.controls}>
    {#each COMMANDS as command (command)}
      {const [name, meaning] = $derived(model.words.commands[command])}
      <button
        class={[command, { primary: command === 'step' }]}
        title="{meaning} ({keyOf(command)})"
        aria-label={name}
        aria-keyshortcuts={KEYS[command].join(' ')}
        aria-disabled={isSpent(command)}
        onclick={() => model.command(command)}
      >
        {name}
      </button>
    {/each}
  </div>
  <span class="standing"><Prose text={standing} /></span>
  <Tools {model} />
</div>
