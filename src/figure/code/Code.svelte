<!-- The source of the marked line, or of the file that the reader chose. -->
<script lang="ts">
  import { EditorView } from '@codemirror/view';
  import type { Attachment } from 'svelte/attachments';
  import type { FigureModel } from '../model.svelte.ts';
  import type { Scene } from '../scene.ts';
  import { lineMarks } from './line-marks.ts';
  import { gutterAndMarks, readOnlyState, scrollToLine, setMarks } from './viewer.ts';

  let { model, scene }: { model: FigureModel; scene?: Scene } = $props();

  const LINES = { least: 14, most: 24 };

  let view: EditorView | undefined = $state.raw();
  const run = $derived(model.shown?.run);
  const marker = $derived(scene?.marker);
  const sources = $derived((run?.code ?? model.code).sources);
  const paths = $derived(Object.keys(sources).sort());
  /** The reader's choice holds until the next step. */
  let file = $derived(marker?.file ?? model.problem?.file ?? run?.opening?.file);
  const source = $derived(file === undefined ? undefined : sources[file]);
  const lines = $derived(source?.text.split('\n') ?? []);
  /** The line that the arrow keys have reached. */
  let chosen = $derived(marker && marker.file === file ? marker.line : 1);
  let choosing = $state(false);
  const focusLines = $derived(run?.opening ? run.opening.endLine - run.opening.line + 1 : 0);
  const chosenWords = $derived.by(() => {
    const isSet = model.breakpoints.some((at) => at.file === file && at.line === chosen);
    return `${model.words.line(chosen)}, ${isSet ? model.words.breakpoint : ''} ${lines[chosen - 1]}`;
  });

  function toggle(line: number): void {
    if (file !== undefined) model.toggleBreakpoint({ file, line });
  }

  const common = gutterAndMarks(toggle);
  const editorState = $derived(source && readOnlyState(source, model.words.code, common));

  const attachView: Attachment = (parent) => {
    const created = new EditorView({ parent, root: parent.getRootNode() as ShadowRoot });
    view = created;
    return () => created.destroy();
  };

  $effect(() => {
    if (editorState) view?.setState(editorState);
  });

  $effect(() => {
    if (!editorState || file === undefined) return;
    const marks = lineMarks(file, lines, scene, model.breakpoints, model.words);
    if (choosing) marks.push({ line: chosen, name: 'chosen' });
    view?.dispatch({ effects: setMarks.of(marks) });
  });

  $effect(() => {
    const top = marker && marker.file === file ? Math.min(marker.top, chosen) : chosen;
    if (view && editorState) scrollToLine(view, chosen, top);
  });

  function onkeydown(event: KeyboardEvent): void {
    const move = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    if (move) chosen = Math.max(1, Math.min(lines.length, chosen + move));
    else if (['Enter', ' ', 'b', 'F9'].includes(event.key)) toggle(chosen);
    else return;
    choosing = true;
    event.preventDefault();
  }
</script>

<div class="code" style:--lines={Math.max(LINES.least, Math.min(LINES.most, focusLines))}>
  <div class="file-bar">
    <label>
      <code>{file}</code>
      <select
        aria-label={model.words.file}
        onchange={(event) => (file = event.currentTarget.value)}
      >
        {#each paths as path (path)}<option label={path} value={path} selected={path === file}
          ></option>{/each}
      </select>
    </label>
    {#if run?.hasLanes && model.shown}
      {const process = $derived(model.shown.cursor.process)}
      <span class="process" data-process={process % 4}>{run.trace.processes[process].name}</span>
    {/if}
  </div>
  <!-- svelte-ignore a11y_no_static_element_interactions -->
  <div class="editor" {onkeydown} onfocusout={() => (choosing = false)} {@attach attachView}></div>
  <p class="unseen" aria-live="polite">{choosing ? chosenWords : ''}</p>
</div>
