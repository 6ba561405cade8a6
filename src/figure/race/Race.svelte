<!-- A race: the lanes side by side, what they share between them, and its history beneath. -->
<script lang="ts">
  import { countUpTo } from '../../replay/history.ts';
  import { activeLane } from '../../replay/lanes.ts';
  import { adopt } from '../adopt.ts';
  import Icon from '../Icon.svelte';
  import type { FigureModel, Shown } from '../model.svelte.ts';
  import type { Scene } from '../scene.ts';
  import Between from './Between.svelte';
  import { laneCard } from './lane-card.ts';
  import LaneCard from './LaneCard.svelte';
  import css from './race.css?inline';
  import { undo } from './schedule.ts';
  import sequenceCss from './sequence.css?inline';
  import Sequence from './Sequence.svelte';
  import { storyOf } from './story.ts';
  import { RACE_WORDS } from './words.ts';

  let { model, shown, scene }: { model: FigureModel; shown: Shown; scene: Scene } = $props();

  const MOST_CARDS = 4;

  const words = $derived(RACE_WORDS[model.language]);
  const run = $derived(shown.run);
  const story = $derived(storyOf(run));
  const count = $derived(story.lanes.all.length);
  /** Of many lanes, those around the one that moved last have a card. */
  const first = $derived.by(() => {
    const { route, trace } = run;
    const { lanes } = story;
    let lane = activeLane(route, lanes, shown.cursor);
    for (let at = countUpTo(route.stops, shown.cursor.step) - 1; lane < 0 && at >= 0; at--) {
      lane = lanes.ofFrame[trace.steps.frame[route.stops[at]]] ?? -1;
    }
    return lane < 0 || lane >= count ? 0 : lane - (lane % MOST_CARDS);
  });
  const visible = $derived(
    Array.from({ length: Math.min(MOST_CARDS, count - first) }, (_, place) => first + place),
  );
  /** The line of the code that starts the async calls. */
  const outside = $derived.by(() => {
    // The editor marks that line itself.
    if (model.code.editor) return undefined;
    const { outside: stops, ofFrame } = story.lanes;
    const { step, atMove } = shown.cursor;
    const isNext = !atMove && ofFrame[run.trace.steps.frame[step]] < 0;
    const { fn, line } =
      run.trace.steps.sites[
        run.trace.steps.site[isNext ? step : stops[countUpTo(stops, step) - 1]]
      ] ?? {};
    if (line === undefined) return undefined;
    return { isNext, text: run.code.lines[run.trace.steps.functions[fn].file]?.[line - 1].trim() };
  });
</script>

<div
  class={['race', { crowded: count > 2, manual: run.scenario.manual }]}
  role="group"
  aria-label={words.race}
  {@attach adopt(css)}
  {@attach adopt(sequenceCss)}
>
  {#if outside || count > MOST_CARDS}
    <p class={['outside', { 'current next': outside?.isNext }]}>
      {#if outside}<span>{words.main}</span> <code>{outside.text}</code>{/if}
      {#if count > MOST_CARDS}<b>{words.page(first + 1, first + visible.length, count)}</b>{/if}
    </p>
  {/if}
  {#each ['left', 'right'] as side, parity (side)}
    <div class="side {side}">
      {#each visible.filter((lane) => lane % 2 === parity) as lane (lane)}
        <LaneCard {model} {shown} card={laneCard(model, shown, story, lane)} />
      {/each}
    </div>
  {/each}
  <div class="between">
    <Between {model} {shown} {scene} {story} />
  </div>
  {#if run.scenario.manual}
    <button class="undo" aria-disabled={shown.cursor.moves === 0} onclick={() => undo(model)}>
      <Icon name="undo" />{words.undo}
    </button>
  {/if}
  {#if story.shared.length > 0 || story.events.length > 0}
    <Sequence {model} {shown} {story} {visible} />
  {/if}
</div>
