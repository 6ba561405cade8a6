<!-- Says whose code is on screen, and runs it, resets it or brings earlier edits back. -->
<script lang="ts">
  import { adopt } from '../common/adopt.ts';
  import type { FigureModel } from '../state/model.svelte.ts';
  import { fileName } from '../words/outcome-words.ts';
  import Prose from '../common/Prose.svelte';
  import css from './edit.css?inline';
  import type { Editor } from './editor.svelte.ts';
  import { hasEdits } from './edits.ts';
  import Files from './Files.svelte';
  import { onSingleClick } from './single-click.ts';
  import { EDIT_WORDS } from './words.ts';

  let { model, editor }: { model: FigureModel; editor: Editor } = $props();
  const words = $derived(EDIT_WORDS[model.language]);
  const { edits, aside, reason } = $derived(editor.draft);
  const edited = $derived(hasEdits(edits));
  const linked = $derived(editor.setting.linked !== undefined);
  const canUndo = $derived(reason === 'reset' || reason === 'removed');
  let showsFiles = $state(false);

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

  const reset = (): void => model.replaceEdits({ edits: {}, aside: edits, reason: 'reset' });
  const restore = (): void => model.replaceEdits({ edits: aside, aside: canUndo ? {} : edits });
</script>

<div class={['edit-bar', { edited: edited || !editor.allowed }]} {@attach adopt(css)}>
  <p>
    <span aria-live="polite"><Prose text={message} /> {editor.kept ? '' : words.unkept}</span>
    {#each model.code.paths.filter((path) => Object.hasOwn(edits, path)) as path (path)}
      <button class="path" title={path} onclick={() => (editor.openFile = path)}>
        {fileName(path)}
      </button>
    {/each}
  </p>
  <div class="actions">
    {#if editor.allowed && model.isFreeForm}
      <button class="quiet" aria-expanded={showsFiles} onclick={() => (showsFiles = !showsFiles)}>
        {words.files}
      </button>
    {/if}
    {#if editor.allowed && (canUndo || hasEdits(aside))}
      <button class="quiet" onclick={onSingleClick(restore)}>
        {canUndo ? words.undo : words.restore}
      </button>
    {/if}
    {#if edited && !linked}
      <button class="quiet" onclick={onSingleClick(reset)}>{words.reset}</button>
    {:else if linked || (editor.allowed && !model.lesson.editable)}
      <button class="quiet" onclick={onSingleClick(leave)}>{words.leave}</button>
    {/if}
    <button class={{ primary: model.stale || !editor.allowed }} onclick={onSingleClick(run)}>
      {editor.allowed ? words.apply : words.allow}
    </button>
  </div>
  {#if showsFiles}<Files {model} {editor} />{/if}
</div>
