// The write-ahead log, as one tile for each frame.

import type { View } from '../../../src/trace/drawing.ts';
import { framesOf } from './files.ts';
import {
  boardOf,
  LOG,
  pageTile,
  STATES,
  type State,
} from './page-tile.ts';
import { draw, GAP, type Tile } from './tile.ts';

const INVALID: State = {
  tone: 'bad',
  word: { en: 'invalid', zh: '无效' },
};
const MARK = { en: 'commit mark', zh: '提交标记' };
const EMPTY: Tile = {
  name: 'empty',
  tone: 'absent',
  heading: { left: { en: 'no frames', zh: '没有帧' } },
};

const view: View = (_text, context) => {
  const frames = framesOf(context.disk.file(LOG));
  // A claim is two frames, so two to a row make each row a commit.
  // The box's width is rounded, so a pixel is left to spare.
  const width = Math.floor((context.box.width - 1 - GAP) / 2);
  const board = {
    ...boardOf(context),
    width,
  };
  if (frames.length === 0) return draw(EMPTY, context.box.width);
  return frames.map((frame, index) => {
    const state = frame.isValid ? STATES[frame.durability] : INVALID;
    const tile = pageTile('frame', frame, state, board);
    const mark = { left: '', right: MARK, colour: 'blue' };
    const rows = [
      ...(tile.rows ?? []),
      ...(frame.isCommit ? [mark] : []),
    ];
    const name = `frame-${index + 1}`;
    return draw(
      { ...tile, name, rows, lines: board.shown.length + 1 },
      width,
    );
  });
};

export default view;
