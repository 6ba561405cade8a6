<!-- The arrow between two panels, and the words for how they stand to each other. -->
<script lang="ts">
  import type { Relation } from '../../replay/relations.ts';
  import type { FigureWords } from '../words/words.ts';

  let { relation, words }: { relation: Relation; words: FigureWords } = $props();

  const WHOLE = { shaft: 'M3 10h33', tip: 'm31 5 5 5-5 5' };
  const STOPPED = { shaft: 'M3 10h17', tip: 'm26 5 10 10m0-10L26 15' };
  const SHAPES: Record<Relation, { shaft: string; tip: string }> = {
    none: WHOLE,
    copy: WHOLE,
    same: { shaft: 'M9 7h22', tip: 'M9 13h22' },
    unsaved: WHOLE,
    commits: WHOLE,
    saved: WHOLE,
    overwritten: STOPPED,
    replaceFailed: STOPPED,
    neverSaved: STOPPED,
  };
</script>

<p class="arrow {relation}">
  <svg viewBox="0 0 40 20" aria-hidden="true">
    <path class="shaft" d={SHAPES[relation].shaft} />
    <path d={SHAPES[relation].tip} />
  </svg>
  <span>{words.relations[relation]}</span>
</p>
