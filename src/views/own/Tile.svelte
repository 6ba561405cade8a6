<!-- One drawing of an author's. It shrinks to its box for as long as its text can be read. -->
<script lang="ts">
  import type { SafeDrawing, SafeShape } from '../../replay/drawing.ts';
  import type { Box } from '../../trace/drawing.ts';
  import { SMALLEST_TEXT } from '../chunk.ts';
  import { subjectAmong } from '../subjects.ts';

  let { drawing, box, subjects }: { drawing: SafeDrawing; box: Box; subjects: string[] } = $props();

  /** As view.css has it. */
  const USUAL_TEXT = 12;

  function textSizes(shapes: SafeShape[], inherited: number): number[] {
    return shapes.flatMap(({ attributes, text, children }) => {
      const size = Number(attributes['font-size']) || inherited;
      return text ? size : textSizes(children, size);
    });
  }

  const { width, height, label, shapes, name, changed } = $derived(drawing);
  const scale = $derived.by(() => {
    const readable = SMALLEST_TEXT / Math.min(...textSizes(shapes, USUAL_TEXT));
    return Math.min(1, box.width / width, Math.max(readable, box.height / height));
  });
</script>

{#snippet draw(list: SafeShape[])}
  {#each list as { tag, attributes, text, children, name }, at (at)}
    <svelte:element
      this={tag}
      xmlns="http://www.w3.org/2000/svg"
      {...attributes}
      data-subject={subjectAmong(subjects, name)}
    >
      {text}{@render draw(children)}
    </svelte:element>
  {/each}
{/snippet}

<div class="tile" data-fold={Number(changed)} data-subject={subjectAmong(subjects, name)}>
  <svg
    role="img"
    aria-label={label}
    viewBox="0 0 {width} {height}"
    width={width * scale}
    height={height * scale}
  >
    {@render draw(shapes)}
  </svg>
</div>
