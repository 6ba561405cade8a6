<!-- One variable or path under its title, in its view or as raw text. -->
<script lang="ts">
  import type { Panel } from '../../lesson/schema.ts';
  import type { PanelState } from '../../replay/panels.ts';
  import Lazy from '../parts/Lazy.svelte';
  import type { FigureModel, Shown } from '../state/model.svelte.ts';
  import type { Maker } from '../state/scene.ts';
  import Board from '../views/Board.svelte';
  import { sourceName, textOf } from '../views/describe.ts';
  import { lazyViewOf, VIEW_PARTS } from '../views/lazy-views.ts';
  import { boardOf } from '../views/tasks.ts';
  import Text from '../views/Text.svelte';

  interface Props {
    model: FigureModel;
    panel: Panel;
    kind: 'original' | 'copy' | 'file';
    ended: boolean;
    withDurability: boolean;
    maker?: Maker;
    /** Absent while the values are on their way. */
    held?: PanelState;
  }

  let { model, panel, kind, ended, withDurability, maker, held }: Props = $props();
  let raw = $state(false);
  const words = $derived(model.words);
  const title = $derived(model.say(panel.title));
  /** A challenge shares its page with the lesson's figure, whose panels have the same titles. */
  const name = $derived(model.challenge ? `${title} (${model.say(model.challenge.title)})` : title);
  const shown = $derived(model.shown?.page && (model.shown as Required<Shown>));
  const room = $derived(model.shown?.run.rooms.get(panel));
  const now = $derived(held?.now);
  const isBoard = $derived(panel.view === 'board' || panel.view === 'dependencies');
  const board = $derived(boardOf(panel.view, now?.data, held?.before?.data));
  const boardBefore = $derived(boardOf(panel.view, held?.before?.data));
  const view = $derived(lazyViewOf(panel, now));
  const hasPicture = $derived(view !== undefined || !['json', 'text'].includes(panel.view));
  const isJson = $derived(
    view !== 'bytes' && view !== 'folder' && (kind !== 'file' || now?.data !== undefined),
  );
  /** A damaged board or conversation is shown as the text that it is. */
  const fits = $derived(
    view === 'dependencies' ? board : view !== 'messages' || Array.isArray(now?.data),
  );
  const notice = $derived.by(() => {
    if (!held) return '…';
    if (view === 'folder' && !raw) return undefined;
    if (!now && kind === 'file') return words.noFile;
    if (!now) return ended ? words.neverValue : maker ? words.madeAt(maker.line) : words.noValue;
    if (now.text === '' && !(view === 'bytes' && now.entries?.[0].lost)) return words.emptyFile;
    return board?.tasks.length === 0 && !raw ? words.noTasks : undefined;
  });
</script>

<section
  class={['panel', kind, { grows: room?.grows, wide: room?.wide, absent: !now && notice }]}
  aria-label={name}
  style:--content-height="{room?.height ?? 114}px"
>
  <div class={['heading', { 'of-board': isBoard }]}>
    <b class="title">{title}</b>
    <code>{sourceName(panel, title)}</code>
    {#if isBoard}
      <span class="revision">
        {#if board?.revision !== undefined}
          <span class={{ changed: board.revision !== boardBefore?.revision }}>
            rev {board.revision}
          </span>
        {/if}
      </span>
    {/if}
    {#if hasPicture}
      {const label = $derived(isJson ? words.raw : words.rawText)}
      <button
        class="raw"
        title={label}
        aria-label={label}
        aria-pressed={raw}
        onclick={() => (raw = !raw)}
      ></button>
    {/if}
  </div>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <div class="content" tabindex="0">
    {#if notice}
      <p class="nothing">
        {notice}{#if maker}<code>{maker.text}</code>{/if}
      </p>
    {:else if !raw && view && fits && shown}
      {#key view}
        <Lazy part={VIEW_PARTS[view]} props={{ model, shown, panel, now, before: held?.before }} />
      {/key}
    {:else if !raw && board}
      <Board {words} {board} before={boardBefore} />
    {:else}
      <Text
        text={textOf(now)}
        before={textOf(held?.before ?? (view && now))}
        showEnd={isBoard && now?.data === undefined}
        large={room?.large}
      />
    {/if}
  </div>
  {#if withDurability && now?.atRisk && view !== 'folder' && (view !== 'bytes' || now.atRisk === 'name')}
    <p class="undurable">{words.atRisk[now.atRisk]}</p>
  {/if}
</section>
