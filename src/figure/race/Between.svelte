<!-- What stands between the lanes: the panels of the files, or else the values that they share. -->
<script lang="ts">
  import { contentOnDisk } from '../../replay/panels.ts';
  import { printable } from '../../replay/printable.ts';
  import { shorten } from '../../replay/values.ts';
  import { versionAt, type Shared } from '../../replay/sharing.ts';
  import type { FigureModel, Shown } from '../state/model.svelte.ts';
  import Panel from '../picture/Panel.svelte';
  import type { Scene } from '../state/scene.ts';
  import { isShort, textOf } from '../../views/text/text-of.ts';
  import { subjectAmong } from '../../views/subjects.ts';
  import { nameOf, type Story } from './story.ts';
  import { summaryOf } from './summary.ts';

  interface Props {
    model: FigureModel;
    shown: Shown;
    scene: Scene;
    story: Story;
  }

  let { model, shown, scene, story }: Props = $props();

  const LONGEST = 80;

  const panels = $derived([...shown.run.scenario.panels.entries()]);
  /** A folder that no author asked for gives way to the file that is raced for. */
  const isSpare = (path: string): boolean =>
    path === '.' && !!shown.run.scenario.inferPanels && story.shared[0]?.kind === 'file';
  const files = $derived(panels.filter(([, panel]) => 'path' in panel && !isSpare(panel.path)));
  const shared = $derived(
    files.length > 0 && story.shared[0]?.kind !== 'value' ? [] : story.shared,
  );
  const drawn = $derived(shared.length > 0 ? [] : files.length > 0 ? files : panels);

  /** Decided for the whole run, so that no step changes the size of the letters. */
  function isAlwaysShort({ versions }: Shared): boolean {
    return versions.every(({ content }) => isShort(textOf(content)));
  }
  const large = $derived(shared.length > 0 && isAlwaysShort(shared[0]));
</script>

<!-- Where the race is narrow, one line stands in for each panel that holds no subject. -->
{#each drawn as [index, panel] (index)}
  {const kind = $derived('path' in panel ? 'file' : 'original')}
  <div class="place" style:--share={shown.run.rooms.get(panel)!.height}>
    <Panel {model} {panel} {kind} ended={false} withDurability={false} held={scene.panels[index]} />
  </div>
  {const before = $derived(
    'path' in panel ? contentOnDisk(panel.path, shown.run.firstPage.disk.values[0]) : undefined,
  )}
  <p class="brief">
    <b>{model.say(panel.title)}</b>
    <span>{shown.page ? summaryOf(panel, scene.panels[index].now, before, model.words) : '…'}</span>
  </p>
{/each}
{#each shared as each, rank (each)}
  {const { content, isKnown } = $derived(each.versions[versionAt(each, shown.cursor)])}
  {const text = $derived(content ? textOf(content) : isKnown ? model.words.noFile : '…')}
  <div
    class={['shared-value', { minor: rank > 0 }]}
    role="group"
    aria-label={nameOf(each)}
    data-subject={subjectAmong(shown.subjects, nameOf(each))}
  >
    <div class="lane-head"><b>{nameOf(each)}</b><span>{rank > 0 ? text : ''}</span></div>
    {#if rank === 0}{#key text}<pre class={{ large: large && content }}>{shorten(
            printable(text),
            LONGEST,
          )}</pre>{/key}{/if}
  </div>
{/each}
