<!-- The name of the file in view, a choice of the others, and whose lines these are. -->
<script lang="ts">
  import type { FigureModel } from '../model.svelte.ts';

  interface Props {
    model: FigureModel;
    file: string;
    paths: string[];
    choose(path: string): void;
  }

  let { model, file, paths, choose }: Props = $props();
</script>

<div class="file-bar">
  <label>
    <code>{file}</code>
    <select
      class="overlay"
      aria-label={model.words.file}
      onchange={(event) => choose(event.currentTarget.value)}
    >
      {#each paths as path (path)}
        <option label={path} value={path} selected={path === file}></option>
      {/each}
    </select>
  </label>
  {#if model.shown?.run.severalProcesses}
    {const { run, cursor } = $derived(model.shown)}
    <span class="process" data-process={cursor.process % 4}>
      {run.trace.processes[cursor.process].name}
    </span>
  {/if}
</div>
