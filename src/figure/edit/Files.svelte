<!-- Adds, renames and removes the files of a program. -->
<script lang="ts">
  import { namedFiles } from '../../lesson/built.ts';
  import Icon from '../common/Icon.svelte';
  import type { FigureModel } from '../state/model.svelte.ts';
  import Prose from '../common/Prose.svelte';
  import type { Editor } from './editor.svelte.ts';
  import { refusalOfName, type NameRefusal } from './edits.ts';
  import { EDIT_WORDS } from './words.ts';

  let { model, editor }: { model: FigureModel; editor: Editor } = $props();
  const words = $derived(EDIT_WORDS[model.language]);
  const needed = $derived(namedFiles(model.lesson));
  let refusal: NameRefusal | undefined = $state();
  let newName = $state('');

  function accepts(name: string): boolean {
    refusal = refusalOfName(name, model.code.paths);
    return !refusal;
  }

  function add(event: SubmitEvent): void {
    event.preventDefault();
    if (!accepts(newName.trim())) return;
    editor.write(newName.trim(), '');
    newName = '';
  }

  function rename(path: string, field: HTMLInputElement): void {
    if (accepts(field.value.trim())) editor.renameFile(path, field.value.trim());
    else field.value = path;
  }
</script>

<div class="file-list" role="group" aria-label={words.files}>
  {#each model.code.paths.filter((path) => !needed.includes(path)) as path (path)}
    <span class="file-name">
      <input
        aria-label={words.nameOf(path)}
        value={path}
        size={path.length}
        autocapitalize="off"
        spellcheck="false"
        onchange={(event) => rename(path, event.currentTarget)}
      />
      <button
        class="quiet"
        aria-label={words.remove(path)}
        onclick={() => model.replaceEdits(editor.withoutFile(path))}
      >
        <Icon name="cross" />
      </button>
    </span>
  {/each}
  <form class="file-name" onsubmit={add}>
    <input
      aria-label={words.newFile}
      placeholder="helper.ts"
      size="12"
      autocapitalize="off"
      spellcheck="false"
      bind:value={newName}
    />
    <button class="quiet">{words.add}</button>
  </form>
  <p class={{ refusal }} aria-live="polite"><Prose text={words[refusal ?? 'aboutFiles']} /></p>
</div>
