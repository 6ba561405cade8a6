<!-- One variable or path under its title, in its view or as raw text. -->
<script lang="ts">
  import type { Panel } from '../../lesson/schema.ts';
  import { clockAt } from '../../replay/clock.ts';
  import type { PanelState } from '../../replay/panels.ts';
  import Lazy from '../parts/Lazy.svelte';
  import type { FigureModel } from '../state/model.svelte.ts';
  import type { Maker } from '../state/scene.ts';
  import { viewNow, viewOf } from '../../views/registry.ts';
  import { columnsOf } from '../../replay/columns.ts';
  import { subjectsOfPanel } from '../../views/subjects.ts';
  import Fit from '../common/Fit.svelte';
  import { adopt } from '../common/adopt.ts';
  import { sourceName } from '../words/content-words.ts';
  import { isWide, USUAL_ROOM } from './rooms.ts';
  import { partOf, TEXT } from './view-parts.ts';

  interface Props {
    model: FigureModel;
    panel: Panel;
    kind: 'original' | 'copy' | 'file';
    ended: boolean;
    withDurability: boolean;
    maker?: Maker;
    /** Absent while the values are on their way. */
    held?: PanelState;
    peers?: PanelState[];
  }

  let { model, panel, kind, ended, withDurability, maker, held, peers = [] }: Props = $props();

  /** About the pixels that the parts of the heading take. */
  const HEADING = { letter: 7.4, badge: 44, button: 26 };

  let raw = $state(false);
  const words = $derived(model.words);
  const title = $derived(model.say(panel.title));
  /** A challenge shares its page with the lesson's figure, whose panels have the same titles. */
  const name = $derived(model.challenge ? `${title} (${model.say(model.challenge.title)})` : title);
  const shown = $derived(model.shown);
  const room = $derived(shown?.run.rooms.get(panel) ?? USUAL_ROOM);
  const now = $derived(held?.now);
  const view = $derived(viewNow(panel, held));
  const part = $derived(raw ? TEXT : partOf(view));
  const hasPicture = $derived([view, viewOf(panel)].some((each) => partOf(each) !== TEXT));
  const isJson = $derived(now?.text === undefined || (now.data !== undefined && !now.several));
  const badge = $derived(viewOf(panel).badge);
  const subjects = $derived(
    subjectsOfPanel(panel, shown?.run.scenario.panels ?? [], shown?.subjects),
  );
  let width = $state(0);
  let height = $state(0);
  /** Nothing is measured in a poster, or while the panel is folded away. */
  const box = $derived(width > 0 ? { width, height } : room);
  const source = $derived(sourceName(panel, title));
  const sourceFits = $derived(
    columnsOf(title + source) * HEADING.letter + (badge ? HEADING.badge : 0) + HEADING.button <
      (width || USUAL_ROOM.width),
  );
  const notice = $derived.by(() => {
    if (!held) return '…';
    if (!raw && view.drawsEmpty?.(now)) return undefined;
    if (!now && kind === 'file') return words.noFile;
    // The values of a long run's earlier steps are not at hand.
    if (!now && shown?.page?.from) return words.outOfScope;
    if (!now) return ended ? words.neverValue : maker ? words.madeAt(maker.line) : words.noValue;
    return now.text === '' ? words.emptyFile : undefined;
  });
</script>

<section
  class={['panel', kind, { wide: isWide(room), absent: !now && notice }]}
  aria-label={name}
  data-subject={subjects.whole}
  style:--content-height="{room.height}px"
>
  <div class={['heading', { 'with-badge': badge }]}>
    <b class="title">{title}</b>
    <code>{sourceFits ? source : ''}</code>
    {#if badge}
      {const text = $derived(badge(now))}
      <span class="badge">
        {#if text}<span class={{ changed: text !== badge(held?.before) }}>{text}</span>{/if}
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
  <div
    class="content"
    bind:clientWidth={width}
    bind:clientHeight={height}
    {@attach part.component && adopt(part.chunk!.css)}
  >
    {#if notice}
      <p class="nothing">
        {notice}{#if maker}<code>{maker.text}</code>{/if}
      </p>
    {:else if shown?.page}
      {const { run, page, cursor } = $derived(shown)}
      <Fit {words} until={cursor}>
        {#key part}
          <Lazy
            {part}
            props={{
              ...held,
              model,
              run,
              moment: { route: run.route, page: page!, cursor },
              panel,
              room,
              box,
              peers,
              clock: clockAt(run.trace, cursor),
              subjects: subjects.names,
              language: model.language,
              lessonUrl: `${model.course}lessons/${model.lesson.id}/`,
            }}
          />
        {/key}
      </Fit>
    {/if}
  </div>
  {#if withDurability && now?.atRisk && !view.showsRisks?.includes(now.atRisk)}
    <p class="undurable">{words.atRisk[now.atRisk]}</p>
  {:else if now?.isOutOfScope}
    <p class="undurable">{words.lastValue}</p>
  {/if}
</section>
