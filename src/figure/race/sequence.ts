// What the sequence diagram shows at a cursor: its rows, and the versions that stand beside them.

import { hadEffect } from '../../replay/had-effect.ts';
import { navigate } from '../../replay/navigate.ts';
import { rowsAt, type Row } from '../../replay/race.ts';
import { versionAt, type Access, type Shared } from '../../replay/sharing.ts';
import type { Move, Trace } from '../../trace/trace.ts';
import type { Language } from '../../trace/words.ts';
import type { Shown } from '../state/model.svelte.ts';
import { describeFault, describePart, shortName } from '../words/move-words.ts';
import { namesOf } from '../words/outcome-words.ts';
import { WORDS } from '../words/words.ts';
import { describeVersion, nameOf, type Story } from './story.ts';
import { RACE_WORDS, type RaceWords } from './words.ts';

export interface SequenceRow {
  key: string;
  lane: number;
  text: string;
  /** A note stands on the lane's own line. The others run between it and the versions. */
  shape: 'read' | 'write' | 'stopped' | 'note';
  isBad: boolean;
  isNext: boolean;
}

export interface VersionBlock {
  version: number;
  label: string;
  /** The lane that wrote it, or -1. */
  lane: number;
  /** The row that it starts at. The first starts above them all, at -1. */
  from: number;
}

function accessWords(
  story: Story,
  shared: Shared,
  access: Access,
  move: Move | undefined,
  language: Language,
): string {
  const words = RACE_WORDS[language];
  const name = nameOf(shared);
  const isFollowed = shared === story.shared[0] && shared.kind !== 'folder';
  const version = describeVersion(story, shared, access.version, words).phrase;
  const what = isFollowed ? version : shared.kind === 'value' ? `${name} = ${version}` : name;
  if (access.lane < 0) return words.changes(name);
  if (access.kind === 'fail') {
    const code = move!.error!;
    const isTarget = (move!.to ?? move!.path) === shared.name;
    if (isTarget && (code === 'EEXIST' || code === 'ENOTEMPTY')) return words.refused(name, code);
    return describeFault(`${move!.op} ${name}`, { kind: 'error', code }, language);
  }
  if (access.kind === 'read') return (access.partial ? words.readsPart : words.reads)(what);
  if (access.clash) return (isFollowed ? '' : `${name}: `) + words.clashes[access.clash.kind];
  if (access.kind === 'remove') return words.removes(name);
  const { content, isKnown } = shared.versions[access.version - 1];
  const isNew = isKnown && !content;
  if (access.kind === 'empty') return (isNew ? words.creates : words.empties)(name);
  if (isNew && !isFollowed) return words.creates(name);
  if (shared.kind === 'folder') return (access.isRenamed ? words.replaces : words.alters)(name);
  if (isFollowed && move && !access.replaces) return words.amends(what);
  return (access.isRenamed ? words.saves : words.writes)(what);
}

function moveWords(moves: Move[], at: number, language: Language): string {
  const move = moves[at];
  const { op, fault, part } = move;
  if (fault) return describeFault(op, fault, language, hadEffect(moves, at));
  const text = describePart(move, part!, language);
  return part === 'hold' ? text : `${op} ${text}`;
}

function lockWords({ lock }: Row, trace: Trace, language: Language): string {
  const words = RACE_WORDS[language].locks;
  const { deed, process, path, holders = [] } = lock!;
  return words[deed](shortName(path), namesOf(trace, holders, process, WORDS[language]));
}

function shapeOf(
  { shared, access }: Row,
  move: Move | undefined,
  followed?: Shared,
): SequenceRow['shape'] {
  if (!access) {
    const isOn = followed && move && [move.path, move.to].includes(followed.name);
    return isOn && move.fault?.kind === 'error' ? 'stopped' : 'note';
  }
  if (shared !== followed) return 'note';
  return access.kind === 'read' ? 'read' : access.kind === 'fail' ? 'stopped' : 'write';
}

/** A folder, and a file with nothing in it, are labelled by what was done to them. */
function labelOf(story: Story, shared: Shared, index: number, words: RaceWords): string {
  const { content, isKnown, madeBy } = shared.versions[index];
  const hasName = !isKnown || (shared.kind !== 'folder' && content?.text);
  if (hasName || (!madeBy && !content?.text && shared.kind !== 'folder')) {
    return describeVersion(story, shared, index, words).label;
  }
  if (!madeBy) return words.blocks[content ? 'present' : 'absent'];
  if (!content) return words.deeds.removed;
  if (!shared.versions[index - 1].content) return words.deeds.made;
  return words.deeds[content.text ? 'changed' : 'emptied'];
}

export function sequenceAt(
  story: Story,
  { run, cursor }: Shown,
  language: Language,
): { rows: SequenceRow[]; blocks: VersionBlock[] } {
  const words = RACE_WORDS[language];
  const followed: Shared | undefined = story.shared[0];
  // What comes next is for the reader who schedules to decide.
  const next = run.scenario.manual ? cursor : navigate(run.route, cursor, 'step');
  const events = rowsAt(story, cursor, next);
  const rows = events.map((row): SequenceRow => {
    const { shared, access, lane, isNext, times } = row;
    const move = row.move === undefined ? undefined : run.trace.moves[row.move];
    const text = access
      ? accessWords(story, shared!, access, move, language)
      : row.lock
        ? lockWords(row, run.trace, language)
        : moveWords(run.trace.moves, row.move!, language);
    return {
      key: `${row.step} ${row.moves} ${shared?.name} ${access?.kind} ${lane} ${row.lock?.deed} ${row.lock?.path} ${row.lock?.holders} ${isNext}`,
      lane,
      text: `${isNext ? words.next : ''}${text}${times > 1 ? ` ×${times}` : ''}`,
      shape: shapeOf(row, move, followed),
      isBad: access ? access.clash !== undefined : move?.fault !== undefined,
      isNext,
    };
  });
  if (!followed) return { rows, blocks: [] };

  const made = events.flatMap(({ access, isNext }, from) =>
    access && !isNext && followed.versions[access.version]?.madeBy === access
      ? { version: access.version, from }
      : [],
  );
  const first = {
    version: made.length > 0 ? made[0].version - 1 : versionAt(followed, cursor),
    from: -1,
  };
  const blocks = [first, ...made].map(({ version, from }) => ({
    version,
    from,
    label: labelOf(story, followed, version, words),
    lane: followed.versions[version].madeBy?.lane ?? -1,
  }));
  return { rows, blocks };
}
