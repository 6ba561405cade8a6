<!-- Lists the reader's earlier edits, and brings one version of them back. -->
<script lang="ts">
  import type { FigureModel } from '../state/model.svelte.ts';
  import { fileName } from '../words/outcome-words.ts';
  import { firstChangedLine } from './edits.ts';
  import type { Version } from './saved.ts';
  import { EDIT_WORDS } from './words.ts';

  interface Props {
    model: FigureModel;
    versions: Version[];
    onChoose(version: Version): void;
  }

  let { model, versions, onChoose }: Props = $props();
  const words = $derived(EDIT_WORDS[model.language]);

  function when(time: number): string {
    const date = new Date(time);
    return date.toDateString() === new Date().toDateString()
      ? date.toLocaleTimeString(model.language, { timeStyle: 'short' })
      : date.toLocaleDateString(model.language, { month: 'short', day: 'numeric' });
  }
</script>

<div class="earlier" role="group" aria-label={words.earlier}>
  {#each versions as version (version)}
    <button onclick={() => onChoose(version)}>
      <b>{Object.keys(version.edits).map(fileName).join(', ')}</b>
      <code>
        {firstChangedLine(version.edits, model.code.editor?.edits ?? {}, model.lesson.sources)}
      </code>
      {#if version.time}<time>{when(version.time)}</time>{/if}
    </button>
  {/each}
</div>
