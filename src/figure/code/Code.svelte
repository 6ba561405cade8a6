<!-- The source of the marked line, or of the file that the reader chose. -->
<script lang="ts">
  import type { FigureModel } from '../state/model.svelte.ts';
  import { PARTS } from '../parts/parts.ts';
  import type { FileInView } from './file-in-view.svelte.ts';
  import { lineMarks } from './line-marks.ts';
  import Listing from './Listing.svelte';

  let { model, inView, tabbed }: { model: FigureModel; inView: FileInView; tabbed: boolean } =
    $props();

  const editor = $derived(model.code.editor);
  const { scene, error, path: file } = $derived(inView);
  const source = $derived(model.code.sourceOf(file));
  const lines = $derived(source.text.split('\n'));
  /** The poster is drawn without a browser, which the editor needs. */
  const CodeEditor = $derived(
    editor?.mayEdit(file) && !import.meta.env.SSR ? PARTS.codeEditor.component : undefined,
  );
  const marks = $derived(
    lineMarks(file, lines, scene, error, model.breakpoints.lines, model.words),
  );
  const sought = $derived.by(() => {
    if (error?.file === file) return { line: error.line, top: error.line };
    return scene?.marker?.file === file ? scene.marker : { line: 1, top: 1 };
  });
</script>

<div
  class="code"
  role={tabbed ? 'tabpanel' : undefined}
  aria-label={tabbed ? model.words.tabs.code : undefined}
>
  {#if editor && CodeEditor}
    {const typing = $derived(editor.openFile === file && error?.file !== file)}
    <CodeEditor {model} {editor} {file} {marks} {sought} {typing} />
  {:else}
    <Listing
      {source}
      {marks}
      {sought}
      words={model.words}
      onBreakpoint={(line) => model.breakpoints.toggle({ file, line })}
    />
  {/if}
</div>
