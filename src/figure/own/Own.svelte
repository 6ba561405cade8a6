<!-- Opens a reader's own file or folder, runs operations on it and gives back the result. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Attachment } from 'svelte/attachments';
  import { on } from 'svelte/events';
  import type { OwnFiles } from '../../lesson/built.ts';
  import { sameData } from '../../replay/data.ts';
  import { LIMITS } from '../../trace/limits.ts';
  import { adopt } from '../common/adopt.ts';
  import { download } from '../common/download.ts';
  import type { FigureModel } from '../state/model.svelte.ts';
  import { fileName } from '../words/outcome-words.ts';
  import Prose from '../common/Prose.svelte';
  import { singleClick } from '../common/single-click.ts';
  import { droppedFiles, filesAfter, pickedFiles, readChosen } from './files.ts';
  import type { Chosen, Files, Refusal } from './files.ts';
  import { keepFiles, keptFiles } from './kept.ts';
  import css from './own.css?inline';
  import { OWN_WORDS } from './words.ts';

  let { model, own }: { model: FigureModel; own: OwnFiles } = $props();
  const words = $derived(OWN_WORDS[model.language]);
  let picker: HTMLInputElement;
  let refusal: Refusal | 'noZip' | undefined = $state();
  const running = $derived(model.own);
  let chosen = $derived(
    Math.max(
      0,
      own.operations.findIndex(({ id }) => id === running?.operation),
    ),
  );
  const operation = $derived(own.operations[chosen]);
  const args = $derived(running?.operation === operation.id ? running.args : []);
  /** The lesson's pages share the files, in every language. */
  const key = $derived(model.course.pathname + model.lesson.id);
  /** What the latest operation left. The next one goes on from there. */
  let files: Files | undefined = $state.raw(untrack(() => keptFiles(key)));
  let isKept = $state(true);
  const run = $derived(model.shown?.run);

  $effect(() => {
    if (!run || model.scenarios.includes(run.chosen)) return;
    const left = (files = filesAfter(run, own));
    isKept = keepFiles(key, left);
  });

  $effect(() => {
    if (!isKept) return on(window, 'beforeunload', (event) => event.preventDefault());
  });

  function perform(on: Files, values = operation.fields.map(({ value = '' }) => value)): void {
    model.show({ own: { operation: operation.id, args: values, files: on }, step: LIMITS.steps });
  }

  /** What the code on screen leaves of the files, even if it has not run yet. */
  function withFiles(action: (left: Files) => unknown): void {
    if (!running || !model.shown) return void action(files!);
    model.act(({ run }) => action(filesAfter(run, own)));
  }

  async function open(choice: Chosen[] | Promise<Chosen[]>): Promise<void> {
    const read = await Promise.resolve(choice)
      .then((all) => readChosen(own, all))
      .catch((): Refusal => 'unreadable');
    // Otherwise choosing the same file again would do nothing.
    picker.value = '';
    refusal = typeof read === 'string' ? read : undefined;
    if (typeof read === 'string') return;
    chosen = 0;
    perform(read);
  }

  function onsubmit(event: SubmitEvent & { currentTarget: HTMLFormElement }): void {
    event.preventDefault();
    const values = new FormData(event.currentTarget).getAll('argument') as string[];
    // A key that is held down, or a double tap, asks again for what is already under way.
    if (!(model.jobs.busy && sameData(values, args))) withFiles((left) => perform(left, values));
  }

  async function save(result: Files): Promise<void> {
    const name = fileName(own.path);
    if (own.kind === 'file') return download(name, new Blob([result[own.path]]));
    const zip = await import('./zip.ts').catch(() => undefined);
    refusal = zip ? undefined : 'noZip';
    if (zip) download(`${name.replace(/^\./, '')}.zip`, new Blob([zip.zipSync(result)]));
  }

  const acceptDrops: Attachment = (element) => {
    const figure = element.closest<HTMLElement>('.figure')!;
    const take = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      // Ahead of the editor, which would paste the file into the code.
      event.stopPropagation();
      if (event.type === 'drop') void open(droppedFiles(event.dataTransfer, own));
    };
    const ends = (['dragover', 'drop'] as const).map((type) =>
      on(figure, type, take, { capture: true }),
    );
    return () => ends.forEach((end) => end());
  };
</script>

<div
  class="own"
  role="group"
  aria-label={model.say(own.title).replaceAll('`', '')}
  {@attach adopt(css)}
  {@attach acceptDrops}
  {@attach singleClick}
>
  <div class="row">
    <b><Prose text={model.say(own.title)} /></b>
    <button onclick={() => picker.click()}>{words.choose[own.kind]}</button>
    <input
      type="file"
      hidden
      webkitdirectory={own.kind === 'folder' || undefined}
      bind:this={picker}
      onchange={() => picker.files?.length && open(pickedFiles(picker.files))}
    />
    {#if files && Object.keys(files).length > 0}
      <button onclick={() => withFiles(save)}>{words.download}</button>
    {:else}
      <span class="aside"><span class="drop">{words.drop}</span> {words.stays}</span>
    {/if}
    {#if !isKept}<span class="refusal" role="status">{words.unkept}</span>{/if}
    {#if refusal}<span class="refusal" role="alert">{words.refusals[refusal]}</span>{/if}
  </div>
  {#if files}
    <form class="row fields" {onsubmit}>
      <label>
        {words.operation}
        <select value={chosen} onchange={(event) => (chosen = event.currentTarget.selectedIndex)}>
          {#each own.operations as { title }, index (index)}
            <option value={index}>{model.say(title)}</option>
          {/each}
        </select>
      </label>
      {#each operation.fields as field, index (field)}
        <label>
          {model.say(field.label)}
          <input
            name="argument"
            defaultValue={args[index] ?? field.value ?? ''}
            autocomplete="off"
            spellcheck="false"
          />
        </label>
      {/each}
      <button class="primary">{words.go}</button>
    </form>
  {/if}
</div>
