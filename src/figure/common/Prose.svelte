<!-- A sentence in which `backticks` mark code and **stars** stress. All else stays text. -->
<script lang="ts">
  let { text }: { text: string } = $props();
</script>

{#each text.split(/(`[^`]+`|\*\*[^*]+\*\*)/) as part, index (index)}
  {#if index % 2 === 0}{part}{:else if part[0] === '`'}<code>{part.slice(1, -1)}</code>{:else}<b>
      {part.slice(2, -2)}
    </b>{/if}
{/each}
