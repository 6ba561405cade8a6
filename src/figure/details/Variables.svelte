<!-- The call stack, and the variables of the chosen call. -->
<script lang="ts">
  import { markedStep } from '../../replay/route.ts';
  import { stackAt } from '../../replay/stack.ts';
  import { refOf, variablesOf, type Variable } from '../../replay/values.ts';
  import { fileName } from '../words/outcome-words.ts';
  import Column from './Column.svelte';
  import type { DetailProps } from './props.ts';
  import Tree from './Tree.svelte';

  let { model, shown, words }: DetailProps = $props();

  const MOST_CALLS = 50;

  const step = $derived(markedStep(shown.run.route, shown.cursor));
  const stack = $derived(step === undefined ? [] : stackAt(shown.run.trace, step));
  /** The reader's choice holds until the next step. */
  let chosen = $derived(stack.at(0)?.frame);
  const heap = $derived(shown.page && { page: shown.page, step: shown.cursor.step });
  const variables = $derived(heap && chosen ? variablesOf(heap, chosen) : []);

  function noteOn({ name, value }: Variable): string | undefined {
    const ref = refOf(value);
    const first = variables.find((other) => refOf(other.value) === ref)!;
    return ref === undefined || first.name === name ? undefined : words.sameAs(first.name);
  }
</script>

<Column title={model.words.tabs.variables}>
  {#if heap}
    {#each variables as variable (variable.name)}
      <Tree {heap} {variable} {words} note={noteOn(variable)} />
    {:else}
      <p class="soft">{words.noVariables}</p>
    {/each}
  {:else}
    <p class="soft">…</p>
  {/if}
</Column>
<Column title={words.stack}>
  {#each stack.slice(0, MOST_CALLS) as { frame, fn, line }, depth (depth)}
    <button class="frame" aria-pressed={frame === chosen} onclick={() => (chosen = frame)}>
      {fn.name || (fn.isModule ? words.topLevel : words.anonymous)}
      <span class="soft">{fileName(fn.file)}:{line}</span>
    </button>
  {/each}
  {#if stack.length > MOST_CALLS}<p class="soft">{words.more(stack.length - MOST_CALLS)}</p>{/if}
</Column>
