<!-- The source of the marked line, or of the file that the reader chose. -->
<script lang="ts">
  import type { EditorState } from '@codemirror/state';
  import { EditorView } from '@codemirror/view';
  import { untrack } from 'svelte';
  import type { Attachment } from 'svelte/attachments';
  import { actionFor, isPlain } from '../keys.ts';
  import type { FigureModel } from '../model.svelte.ts';
  import type { FileInView } from './file-in-view.svelte.ts';
  import { lineMarks } from './line-marks.ts';
  import { gutterAndMarks, readOnlyState, scrollTo, setMarks } from './viewer.ts';

  let { model, inView, tabbed }: { model: FigureModel; inView: FileInView; tabbed: boolean } =
    $props();

  let view: EditorView | undefined = $state.raw();
  /** The outcome and the tabs take room from the code, and the marked line must stay in view. */
  let height = $state(0);
  const editor = $derived(model.code.editor);
  const { scene, error, path: file } = $derived(inView);
  const marker = $derived(scene?.marker);
  const { sources } = $derived(model.code.original);
  const editable = $derived(editor?.mayEdit(file) ?? false);
  const lines = $derived((editor?.edits[file] ?? sources[file].text).split('\n'));
  /** The line that the arrow keys have reached. */
  let chosen = $derived(
    error?.file === file ? error.line : marker?.file === file ? marker.line : 1,
  );
  let choosing = $state(false);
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
    const marks = lineMarks(file, lines, scene, error, model.breakpoints, model.words);
    return setMarks.of(choosing ? [...marks, { line: chosen, name: 'chosen' }] : marks);
  });
  /** Whoever is typing keeps their place. */
  const scrolling = $derived.by(() => {
    if (editor?.openFile === file && error?.file !== file) return undefined;
    void [editorState, height];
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

  function onkeydown(event: KeyboardEvent): void {
    if (editable || !isPlain(event)) return;
    const move = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    if (move) chosen = Math.max(1, Math.min(lines.length, chosen + move));
    else if (['Enter', ' '].includes(event.key) || actionFor(event) === 'breakpoint')
      onBreakpoint(chosen);
    else return;
    choosing = true;
    event.preventDefault();
    event.stopPropagation();
  }
</script>

<div
  class={['code', { editable }]}
  role={tabbed ? 'tabpanel' : undefined}
  aria-label={tabbed ? model.words.tabs.code : undefined}
  bind:clientHeight={height}
>
  <!-- svelte-ignore a11y_no_static_element_interactions -->
  <div class="editor" {onkeydown} onfocusout={() => (choosing = false)} {@attach attachView}></div>
  <p class="unseen" aria-live="polite">{choosing ? chosenWords : ''}</p>
</div>
