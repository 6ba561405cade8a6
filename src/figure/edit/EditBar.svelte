<!-- Says that the code is not the original, and runs or resets it. -->
<script lang="ts">
  import { adopt } from '../adopt.ts';
  import type { FigureModel } from '../model.svelte.ts';
  import { fileName } from '../outcome-words.ts';
  import Prose from '../Prose.svelte';
  import css from './edit.css?inline';
  import type { Editor } from './editor.svelte.ts';
  import { EDIT_WORDS } from './words.ts';

  let { model, editor }: { model: FigureModel; editor: Editor } = $props();
  const words = $derived(EDIT_WORDS[model.language]);
  const paths = $derived(Object.keys(editor.edits));
  const linked = $derived(editor.setting.linked !== undefined);
  /** Reset cannot be undone, so it takes a second press. */
  let confirming = $state(false);

  const message = $derived.by(() => {
    if (linked) return editor.allowed ? words.linked : words.fromLink;
    return paths.length > 0 ? words.edited : words.invitation;
  });

  function run(): void {
    if (editor.allowed) return model.rerun();
    editor.allowed = true;
    editor.followRun();
    model.retry();
  }

  function leave(): void {
    if (!linked && paths.length > 0) {
      confirming = !confirming;
      if (confirming) return;
      editor.forget();
    }
    model.code.close();
    model.code.open(model.challenge);
    model.load(model.scenario);
  }
</script>

<div class={['edit-bar', { edited: paths.length > 0 }]} {@attach adopt(css)}>
  <p>
    <span aria-live="polite"><Prose text={message} /> {editor.kept ? '' : words.unkept}</span>
    {#each paths as path (path)}
      <button class="path" title={path} onclick={() => (editor.openFile = path)}>
        {fileName(path)}
      </button>
    {/each}
  </p>
  <button class={{ primary: editor.changedSinceRun || !editor.allowed }} onclick={run}>
    {editor.allowed ? words.apply : words.allow}
  </button>
  {#if linked || paths.length > 0 || !model.lesson.editable}
    <button onclick={leave} onblur={() => (confirming = false)}>
      {linked || paths.length === 0 ? words.leave : confirming ? words.confirm : words.reset}
    </button>
  {/if}
</div>
