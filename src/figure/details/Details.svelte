<!-- The content of the open tab. -->
<script lang="ts">
  import type { FigureModel, Shown } from '../state/model.svelte.ts';
  import Disk from './Disk.svelte';
  import Output from './Output.svelte';
  import Setup from './Setup.svelte';
  import Variables from './Variables.svelte';
  import { DETAIL_WORDS } from './words.ts';

  const VIEWS = { variables: Variables, disk: Disk, output: Output, setup: Setup };

  let { model, shown, tab }: { model: FigureModel; shown: Shown; tab: keyof typeof VIEWS } =
    $props();
  const View = $derived(VIEWS[tab]);
</script>

<div class="columns {tab}">
  <View {model} {shown} words={DETAIL_WORDS[model.language]} />
</div>
