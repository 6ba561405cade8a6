<!-- Says whose code is on screen, and runs it, resets it or brings earlier edits back. -->
<script lang="ts">
  import type { Edits } from '../api.ts';
  import { adopt } from '../common/adopt.ts';
  import type { FigureModel } from '../state/model.svelte.ts';
  import { fileName } from '../words/outcome-words.ts';
  import Prose from '../common/Prose.svelte';
  import { singleClick } from '../common/single-click.ts';
  import Earlier from './Earlier.svelte';
  import css from './edit.css?inline';
  import type { Editor } from './editor.svelte.ts';
  import { hasEdits } from './edits.ts';
  import Files from './Files.svelte';
  import { EDIT_WORDS } from './words.ts';

  let { model, editor }: { model: FigureModel; editor: Editor } = $props();
  const words = $derived(EDIT_WORDS[model.language]);
  const { edits, reason, before } = $derived(editor.draft);
  const edited = $derived(hasEdits(edits));
  const linked = $derived(editor.setting.linked !== undefined);
  let list: 'files' | 'earlier' | undefined = $state();

  const message = $derived.by(() => {
    if (!editor.allowed) return words.fromLink;
    if (reason) return words.reasons[reason];
    return linked ? words.linked : edited ? words.edited : words.invitation;
  });

  function run(): void {
    if (editor.allowed) return model.rerun();
    editor.allowed = true;
    editor.followRun();
    model.retry();
  }

  function leave(): void {
    model.code.closeEditor();
    model.load(model.scenario);
  }

  function restore(edits: Edits): void {
    if (list === 'earlier') list = undefined;
    model.replaceEdits({ edits });
  }
</script>

<svelte:window onstorage={() => editor.listEarlier()} />

{#snippet toggle(name: 'files' | 'earlier')}
  <button
    class="quiet"
    aria-expanded={list === name}
    onclick={() => (list = list === name ? undefined : name)}
  >
    {words[name]}
  </button>
{/snippet}

<div
  class={['edit-bar', { edited: edited || !editor.allowed }]}
  {@attach adopt(css)}
  {@attach singleClick}
>
  <p>
    <span aria-live="polite"><Prose text={message} /> {editor.kept ? '' : words.unkept}</span>
    {#each model.code.paths.filter((path) => Object.hasOwn(edits, path)) as path (path)}
      <button class="path" title={path} onclick={() => (editor.openFile = path)}>
        {fileName(path)}
      </button>
    {/each}
  </p>
  <div class="actions">
    {#if editor.allowed}
      {#if model.isFreeForm}{@render toggle('files')}{/if}
      {#if before}
        <button class="quiet" onclick={() => restore(before)}>{words.undo}</button>
      {:else if editor.earlier.length > 0 && edited}
        {@render toggle('earlier')}
      {:else if editor.earlier.length > 0}
        <button class="quiet" onclick={() => restore(editor.earlier[0].edits)}>
          {words.restore}
        </button>
      {/if}
    {/if}
    {#if edited && !linked}
      <button class="quiet" onclick={() => model.replaceEdits(editor.withoutEdits())}>
        {words.reset}
      </button>
    {:else if linked || (editor.allowed && !model.lesson.editable)}
      <button class="quiet" onclick={leave}>{words.leave}</button>
    {/if}
    <button class={{ primary: model.stale || !editor.allowed }} onclick={run}>
      {editor.allowed ? words.apply : words.allow}
    </button>
  </div>
  {#if list === 'files'}
    <Files {model} {editor} />
  {:else if list === 'earlier' && edited && !before}
    <Earlier {model} versions={editor.earlier} onChoose={({ edits }) => restore(edits)} />
  {/if}
</div>
