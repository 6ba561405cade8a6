<!-- A source to change, in CodeMirror, with the same marks as a listing. -->
<script lang="ts">
  import type { EditorState } from '@codemirror/state';
  import { EditorView } from '@codemirror/view';
  import { untrack } from 'svelte';
  import type { Attachment } from 'svelte/attachments';
  import { adopt } from '../common/adopt.ts';
  import { editableState } from '../edit/editable.ts';
  import type { Editor } from '../edit/editor.svelte.ts';
  import type { FigureModel } from '../state/model.svelte.ts';
  import css from './code-editor.css?inline';
  import { gutterAndMarks, scrollTo, setMarks } from './editor-marks.ts';
  import type { LineMark } from './line-marks.ts';
  import type { Sought } from './scrolling.ts';

  interface Props {
    model: FigureModel;
    editor: Editor;
    file: string;
    marks: LineMark[];
    sought: Sought;
    /** Whoever is typing keeps their place. */
    typing: boolean;
  }

  let { model, editor, file, marks, sought, typing }: Props = $props();

  let view: EditorView | undefined = $state.raw();
  let height = $state(0);

  // An editor keeps its files' states, which may outlive this component and its props.
  const editorState = $derived.by(() => {
    const [figure, path] = [model, file];
    const onBreakpoint = (line: number): void => figure.breakpoints.toggle({ file: path, line });
    const onRun = (): void => figure.rerun();
    const common = gutterAndMarks(onBreakpoint);
    const owner = editor;
    return untrack(() =>
      owner.stateOf(path, (text, onUpdate) =>
        editableState(text, common, { path, line: sought.line, onBreakpoint, onRun, onUpdate }),
      ),
    );
  });

  let stateInView: EditorState | undefined;
  const attachView: Attachment = (parent) => {
    const state = (stateInView = untrack(() => editorState));
    const created = new EditorView({ state, parent, root: parent.getRootNode() as ShadowRoot });
    view = created;
    return () => created.destroy();
  };

  const scrolling = $derived.by(() => {
    void [editorState, height];
    return typing ? undefined : { ...sought };
  });
  let scrolled: typeof scrolling;

  // In one transaction, because CodeMirror makes the browser lay out the page for each.
  $effect(() => {
    if (!view) return;
    if (editorState !== stateInView) view.setState((stateInView = editorState));
    const scroll = scrolling && scrolling !== scrolled ? [scrollTo(view, scrolling)] : [];
    scrolled = scrolling;
    view.dispatch({ effects: [setMarks.of(marks), ...scroll] });
    view.contentDOM.setAttribute('aria-label', model.words.editableCode);
    view.contentDOM.tabIndex = 0;
  });
</script>

<div
  class="editor"
  onfocusin={() => editor.fetchCompiler()}
  bind:clientHeight={height}
  {@attach adopt(css)}
  {@attach attachView}
></div>
