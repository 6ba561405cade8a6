<!-- The name of the file in view, and a choice of the others. -->
<script lang="ts">
  import Icon from '../common/Icon.svelte';
  import type { FigureModel } from '../state/model.svelte.ts';
  import { fileName } from '../words/outcome-words.ts';
  import type { FileInView } from './file-in-view.svelte.ts';

  let { model, inView }: { model: FigureModel; inView: FileInView } = $props();
  const file = $derived(inView.path);
  const name = $derived(fileName(file));
</script>

<div class="file-bar">
  <label title={file}>
    <code><span class="folder">{file.slice(0, -name.length)}</span>{name}</code>
    <Icon name="down" />
    <select
      class="overlay"
      aria-label={model.words.file}
      onchange={(event) => inView.choose(event.currentTarget.value)}
    >
      {#each inView.paths as path (path)}
        <option label={path} value={path} selected={path === file}></option>
      {/each}
    </select>
  </label>
</div>
