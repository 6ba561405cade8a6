<!-- One variable or path, as a picture or as raw text. -->
<script lang="ts">
  import type { Panel } from '../lesson/schema.ts';
  import type { PanelState } from '../replay/panels.ts';
  import Lazy from './Lazy.svelte';
  import type { FigureModel } from './model.svelte.ts';
  import { fileName } from './outcome-words.ts';
  import { PARTS } from './parts.ts';
  import { textOf } from './views/describe.ts';
  import Graph from './views/Graph.svelte';
  import { boardOf } from './views/tasks.ts';
  import Text from './views/Text.svelte';

  interface Props {
    model: FigureModel;
    panel: Panel;
    kind: 'original' | 'copy' | 'file';
    ended: boolean;
    withDurability: boolean;
    /** Absent while the values are on their way. */
    held?: PanelState;
  }

  let { model, panel, kind, ended, withDurability, held }: Props = $props();
  let raw = $state(false);
  const words = $derived(model.words);
  const title = $derived(model.say(panel.title));
  /** A challenge shares its page with the lesson's figure, whose panels have the same titles. */
  const name = $derived(model.challenge ? `${title} (${model.say(model.challenge.title)})` : title);
  const now = $derived(held?.now);
  const board = $derived(boardOf(panel.view, now?.data));
  const boardBefore = $derived(boardOf(panel.view, held?.before?.data));
  const absence = $derived(
    kind === 'file' ? words.noFile : ended ? words.neverValue : words.noValue,
  );
</script>

<section
  class={['panel', kind, { messages: panel.view === 'messages', absent: !now }]}
  aria-label={name}
>
  <div class="title">
    <b {title}>{title}</b>
    {#if !['json', 'text'].includes(panel.view)}
      <button
        class="raw"
        title={words.raw}
        aria-label={words.raw}
        aria-pressed={raw}
        onclick={() => (raw = !raw)}
      ></button>
    {/if}
  </div>
  <div class="subtitle">
    <code>{'path' in panel ? fileName(panel.path).replace(/^\.$/, '') : panel.variable}</code>
    {#if board?.revision !== undefined}
      <span class={{ changed: board.revision !== boardBefore?.revision }}>
        rev {board.revision}
      </span>
    {/if}
  </div>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <div class="content" tabindex="0">
    {#if !now}
      <p class="nothing">{held ? absence : '…'}</p>
    {:else if now.text === ''}
      <p class="nothing">{words.emptyFile}</p>
    {:else if !raw && board}
      <Graph {words} {board} before={boardBefore} />
    {:else if !raw && panel.view === 'messages' && Array.isArray(now.data)}
      <Lazy part={PARTS.messages} props={{ model, messages: now.data }} />
    {:else}
      <Text text={textOf(now)} before={textOf(held?.before)} />
    {/if}
  </div>
  {#if withDurability && now?.atRisk}<p class="undurable">{words.atRisk[now.atRisk]}</p>{/if}
</section>
