<!-- A small line drawing beside a label. Drawn, because fonts differ in their arrows. -->
<script lang="ts" module>
  const PATHS = {
    back: 'M13 8H3m4-4L3 8l4 4',
    forward: 'M3 8h10M9 4l4 4-4 4',
    play: 'M5 3.5v9L12.5 8z',
    pause: 'M4.5 3.5h2v9h-2zm5 0h2v9h-2z',
    more: 'M3 8h.1M8 8h.1M13 8h.1',
    down: 'm4.5 6.5 3.5 3.5 3.5-3.5',
    bolt: 'M9 1.5 3.5 9H8l-1 5.5L12.5 7H8z',
    undo: 'M3 3v4h4M3.3 7A5 5 0 1 1 4 11.5',
    check: 'm3 8.5 3.5 3.5L13 4.5',
    cross: 'm4 4 8 8m0-8-8 8',
  };
</script>

<script lang="ts">
  let { name }: { name: keyof typeof PATHS } = $props();
</script>

<svg class="icon icon-{name}" viewBox="0 0 16 16" aria-hidden="true"><path d={PATHS[name]} /></svg>
