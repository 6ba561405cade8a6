<!-- The race. -->
<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import Race from '../race/Race.svelte';

  let props: ComponentProps<typeof Race> = $props();
</script>

<Race {...props} />
