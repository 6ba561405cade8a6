<!-- A folder as a tree: its files, temporary files, locks and links, and which are durable. -->
<script lang="ts" module>
  import { type Chunk, type ViewProps } from '../chunk.ts';
  import { folderOf, namesOf, treeAt } from './rows.ts';
  import { entriesIn, type TreeRow } from '../../replay/folder-tree.ts';

  export { default as css } from './view.css?inline';

  const ROW = 44;
  const MOST_ROWS = 60;
  /** A file shows its text if that takes about a line, and otherwise its size. */
  const LETTER = 7;

  export const roomOf: Chunk['roomOf'] = ({ firstPage }, panel) => {
    const counts = firstPage.disk.values.map((disk) => entriesIn(folderOf(panel), disk).length);
    return { width: 200, height: Math.min(6, Math.max(2, ...counts)) * ROW + 8 };
  };
</script>

<script lang="ts">
  import { withTimes } from '../../replay/clock.ts';
  import { temporaryPaths } from '../../replay/purpose.ts';
  import { isBinaryText } from '../../replay/values.ts';
  import type { DiskEntry } from '../../trace/values.ts';
  import { subjectAmong } from '../subjects.ts';
  import { WORDS } from './words.ts';

  let { run, moment, panel, language, box, subjects, clock }: ViewProps = $props();

  const ICONS = {
    file: 'M3.5 1.5h6l3 3v10h-9zM9.5 1.5v3h3',
    folder: 'M1.5 3h4.5l1.5 2h7v8.5h-13z',
    link: 'M3 14V9a4 4 0 0 1 4-4h6M10 2l3 3-3 3',
    lock: 'M3 7h10v7.5H3zM5 7V4.5a3 3 0 0 1 6 0V7',
  };

  const words = $derived(WORDS[language]);
  const temporary = $derived(temporaryPaths(run.route.trace.moves, run.firstPage.disk.values[0]));
  const tree = $derived(treeAt(moment, panel, temporary));
  /** Of a large tree, the part around the subject or the change. */
  const rows = $derived.by(() => {
    const named = tree.findIndex((row) => subjectAmong(subjects, ...namesOf(row)));
    const from = (named < 0 ? tree.findIndex(({ change }) => change) : named) - MOST_ROWS / 2;
    return tree.slice(Math.max(0, Math.min(from, tree.length - MOST_ROWS))).slice(0, MOST_ROWS);
  });

  function aboutOf({ entry: { kind, text, size }, sameAs }: TreeRow): string {
    if (kind !== 'file') return kind === 'link' ? `→ ${text}` : '';
    if (sameAs) return words.sameAs(sameAs);
    const isShown = size * LETTER <= box.width && text.trim() !== '' && !isBinaryText(text);
    return isShown ? withTimes(text, clock, language) : words.size(size);
  }

  function riskOf({ nameDurable, dataDurable, kind }: DiskEntry): string | undefined {
    const isSynced = dataDurable || kind !== 'file';
    if (nameDurable) return isSynced ? undefined : words.atRisk.data;
    return isSynced ? words.atRisk.name : words.atRisk.both;
  }
</script>

<div class="folder-tree">
  {#if rows.length === 0}<p class="nothing">{words.empty}</p>{/if}
  <ul>
    {#each rows as row (row.entry.path)}
      {const { entry, name, depth, purpose, change } = $derived(row)}
      {const risk = $derived(riskOf(entry))}
      <li
        class={[change, purpose, { nested: depth > 0 }]}
        aria-level={depth + 1}
        style:--depth={depth}
        data-fold={change === 'gone' ? 1 : change ? 2 : 0}
        data-subject={subjectAmong(subjects, ...namesOf(row))}
      >
        <svg viewBox="0 0 16 16" role="img" aria-label={words.kinds[entry.kind]}>
          <path d={ICONS[purpose === 'lock' ? purpose : entry.kind]} />
        </svg>
        <b title={entry.path}>{name}{entry.kind === 'folder' ? '/' : ''}</b>
        <span class="purpose">{purpose && words.purposes[purpose]}</span>
        {#if change === 'gone'}
          <span class="durability">{words.changes.gone}</span>
        {:else}
          <code>{aboutOf(row)}</code>
          <span class={['durability', risk ? 'at-risk' : 'durable']}>{risk ?? words.durable}</span>
          {#if change}<span class="unseen">{words.changes[change]}</span>{/if}
        {/if}
      </li>
    {/each}
  </ul>
  {#if tree.length > rows.length}<p class="aside">{words.more(tree.length - rows.length)}</p>{/if}
</div>
