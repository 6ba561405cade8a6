<!-- The source of the marked line, or of the file that the reader chose. -->
<script lang="ts">
  import type { EditorState } from '@codemirror/state';
  import { EditorView } from '@codemirror/view';
  import { untrack } from 'svelte';
  import type { Attachment } from 'svelte/attachments';
  import type { FigureModel } from '../model.svelte.ts';
  import type { Scene } from '../scene.ts';
  import FileBar from './FileBar.svelte';
  import { errorLineOf, lineMarks } from './line-marks.ts';
  import { gutterAndMarks, readOnlyState, scrollTo, setMarks } from './viewer.ts';

  let { model, scene }: { model: FigureModel; scene?: Scene } = $props();

  const LINES = { least: 14, most: 24 };

  let view: EditorView | undefined = $state.raw();
  const editor = $derived(model.code.editor);
  const run = $derived(model.shown?.run);
  /** A run's marks belong to the text that ran. */
  const current = $derived(editor?.changedSinceRun ? undefined : scene);
  const marker = $derived(current?.marker);
  const { sources } = $derived(model.code.original);
  const paths = $derived(Object.keys({ ...model.lesson.sources, ...editor?.edits }).sort());
  const error = $derived(editor?.changedSinceRun ? undefined : errorLineOf(model));
  let lastFile: string | undefined;
  /** The reader's choice holds until the next step. */
  let file = $derived.by(() => {
    const { spec, focusFile: opening = spec.stages[0][0].file } = model.scenario;
    const wishes = [error?.file, editor?.openFile, marker?.file, lastFile, opening];
    return (lastFile = wishes.find((path) => path && paths.includes(path))!);
  });
  const editable = $derived(editor?.mayEdit(file) ?? false);
  const lines = $derived((editor?.edits[file] ?? sources[file].text).split('\n'));
  /** The line that the arrow keys have reached. */
  let chosen = $derived(
    error?.file === file ? error.line : marker?.file === file ? marker.line : 1,
  );
  let choosing = $state(false);
  let focusLines = 0;
  const height = $derived.by(() => {
    if (run?.opening) focusLines = run.opening.endLine - run.opening.line + 1;
    return Math.max(LINES.least, Math.min(LINES.most, editor ? Infinity : focusLines));
  });
  const chosenWords = $derived.by(() => {
    const isSet = model.breakpoints.some((at) => at.file === file && at.line === chosen);
    return `${model.words.line(chosen)}, ${isSet ? model.words.breakpoint : ''} ${lines[chosen - 1]}`;
  });

  const onBreakpoint = (line: number): void => model.toggleBreakpoint({ file, line });
  const common = gutterAndMarks(onBreakpoint);
  const source = $derived(sources[file]);
  const editorState = $derived.by(() => {
    const path = file;
    if (!editor || !editable) return readOnlyState(source, common);
    return untrack(() =>
      editor.stateOf(path, common, { line: chosen, onBreakpoint, onRun: () => model.rerun() }),
    );
  });

  let stateInView: EditorState | undefined;
  const attachView: Attachment = (parent) => {
    const state = (stateInView = untrack(() => editorState));
    const created = new EditorView({ state, parent, root: parent.getRootNode() as ShadowRoot });
    view = created;
    return () => created.destroy();
  };

  const marking = $derived.by(() => {
    const marks = lineMarks(file, lines, current, error, model.breakpoints, model.words);
    return setMarks.of(choosing ? [...marks, { line: chosen, name: 'chosen' }] : marks);
  });
  /** Whoever is typing keeps their place. */
  const scrolling = $derived.by(() => {
    if (editor?.openFile === file && error?.file !== file) return undefined;
    void editorState;
    return { line: chosen, top: marker?.file === file ? Math.min(marker.top, chosen) : chosen };
  });
  let scrolled: typeof scrolling;

  // In one transaction, because CodeMirror makes the browser lay out the page for each.
  $effect(() => {
    if (!view) return;
    if (editorState !== stateInView) view.setState((stateInView = editorState));
    const scroll = scrolling && scrolling !== scrolled ? [scrollTo(view, scrolling)] : [];
    scrolled = scrolling;
    view.dispatch({ effects: [marking, ...scroll] });
    view.contentDOM.setAttribute('aria-label', model.words[editable ? 'editableCode' : 'code']);
  });

  function choose(path: string): void {
    file = lastFile = path;
    if (editor) editor.openFile = path;
  }

  function onkeydown(event: KeyboardEvent): void {
    if (editable) return;
    const move = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    if (move) chosen = Math.max(1, Math.min(lines.length, chosen + move));
    else if (['Enter', ' ', 'b', 'F9'].includes(event.key)) onBreakpoint(chosen);
    else return;
    choosing = true;
    event.preventDefault();
  }
</script>

<div class={['code', { editable }]} style:--lines={height}>
  <FileBar {model} {file} {paths} {choose} />
  <!-- svelte-ignore a11y_no_static_element_interactions -->
  <div class="editor" {onkeydown} onfocusout={() => (choosing = false)} {@attach attachView}></div>
  <p class="unseen" aria-live="polite">{choosing ? chosenWords : ''}</p>
</div>
