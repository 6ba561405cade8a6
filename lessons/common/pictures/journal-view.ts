// The rollback journal: the old pages, and whether they would be used.

import type {
  Call,
  View,
  ViewContext,
} from '../../../src/trace/drawing.ts';
import { journalOf, type Journal } from './files.ts';
import { JOURNAL, pageTile, STATES, type State } from './page-tile.ts';
import { boardOfCommit } from './rollback.ts';
import { draw, join, NARROW, type Tile } from './tile.ts';

const ABSENT: State = { tone: 'absent' };
const NONE: State = { ...ABSENT, word: { en: 'none', zh: '没有' } };
const GONE: State = {
  ...ABSENT,
  word: { en: 'deleted', zh: '已删除' },
};
const OPEN: State = {
  tone: 'plain',
  word: { en: 'unsealed', zh: '未封口' },
};
const SEALED = { en: 'sealed', zh: '已封口' };

/** A power cut, or a sync of the folder, settles which names exist. */
function settlesNames({ op, path, error, fault }: Call): boolean {
  const isSync = op === 'fsync' && path === '.' && !error && !fault;
  return isSync || fault?.kind === 'power';
}

function stateOf(journal: Journal): State {
  if (journal.count === 0) return OPEN;
  return { word: SEALED, tone: STATES[journal.header].tone };
}

function stateOfMissing({ calls }: ViewContext): State {
  const deletion = calls.findLastIndex(
    ({ op, path, error, fault }) =>
      op === 'unlink' && path === JOURNAL && !error && !fault,
  );
  if (deletion < 0) return NONE;
  const isDurable = calls.slice(deletion).some(settlesNames);
  return isDurable ? GONE : { ...GONE, tone: 'unsafe' };
}

const view: View = (_text, context) => {
  const board = boardOfCommit(context);
  const file = context.disk.file(JOURNAL);
  const journal = file && journalOf(file);
  const tiles = board.first.map(({ number }) => {
    const copy = journal?.copies.find((one) => one.number === number);
    const state = copy ? STATES[copy.durability] : ABSENT;
    return pageTile('old', copy ?? { number }, state, board);
  });
  const { tone, word } = journal
    ? stateOf(journal)
    : stateOfMissing(context);
  const left = { en: 'journal', zh: '日志' };
  const note =
    tone === 'unsafe' && board.width >= NARROW
      ? STATES.cached.word
      : undefined;
  const whole: Tile = {
    name: 'journal',
    tone,
    heading: { left, right: join([word, note], ' · '), colour: 'ink' },
  };
  return [...tiles, whole].map((tile) => draw(tile, context.box.width));
};

export default view;
