<!-- A race: the lanes side by side, what they share between them, and its history beneath. -->
<script lang="ts">
  import { adopt } from '../common/adopt.ts';
  import Icon from '../common/Icon.svelte';
  import type { FigureModel, Shown } from '../state/model.svelte.ts';
  import type { Scene } from '../state/scene.ts';
  import Between from './Between.svelte';
  import { lanesInView, outsideLine } from './in-view.ts';
  import { laneCard } from './lane-card.ts';
  import LaneCard from './LaneCard.svelte';
  import css from './race.css?inline';
  import { undo } from './schedule.ts';
  import sequenceCss from './sequence.css?inline';
  import Sequence from './Sequence.svelte';
  import { storyOf } from './story.ts';
  import { RACE_WORDS } from './words.ts';

  let { model, shown, scene }: { model: FigureModel; shown: Shown; scene: Scene } = $props();

  const words = $derived(RACE_WORDS[model.language]);
  const run = $derived(shown.run);
  const story = $derived(storyOf(run));
  const count = $derived(story.lanes.all.length);
  const withSequence = $derived(story.shared.length > 0 || story.events.length > 0);
  const visible = $derived(lanesInView(story, shown));
  const cards = $derived(visible.map((lane) => laneCard(model, shown, story, lane)));
  // The editor marks that line itself.
  const outside = $derived(model.code.editor ? undefined : outsideLine(story, shown));
  const warnings = $derived(
    cards.flatMap(({ name, remark }) => (remark?.tone === 'bad' ? `${name}: ${remark.text}` : [])),
  );
</script>

<div
  class={[
    'race',
    { crowded: count > 2, manual: run.scenario.manual },
    { 'with-sequence': withSequence, 'with-versions': story.shared.length > 0 },
  ]}
  role="group"
  aria-label={words.race}
  aria-busy={!shown.page}
  {@attach adopt(css)}
  {@attach adopt(sequenceCss)}
>
  {#if outside || count > visible.length}
    <p class={['outside', { current: outside?.isNext }]}>
      {#if outside}<span>{words.main}</span> <code>{outside.text}</code>{/if}
      {#if count > visible.length}<b>
          {words.page(visible[0] + 1, visible[0] + visible.length, count)}
        </b>{/if}
    </p>
  {/if}
  {#each ['left', 'right'] as side, parity (side)}
    <div class="side {side}">
      {#each cards.filter(({ index }) => index % 2 === parity) as card (card.index)}
        <LaneCard {model} {shown} {card} />
      {/each}
    </div>
  {/each}
  <p class="unseen" aria-live="polite">{warnings.join(' ')}</p>
  <div class="between">
    <Between {model} {shown} {scene} {story} />
  </div>
  {#if run.scenario.manual}
    <button class="undo" aria-disabled={shown.cursor.moves === 0} onclick={() => undo(model)}>
      <Icon name="undo" />{words.undo}
    </button>
  {/if}
  {#if withSequence}
    <Sequence {model} {shown} {story} {visible} />
  {/if}
</div>
