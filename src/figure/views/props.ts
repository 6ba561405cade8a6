// What a panel gives the view that draws its content.

import type { Panel } from '../../lesson/schema.ts';
import { navigate } from '../../replay/navigate.ts';
import type { PanelState } from '../../replay/panels.ts';
import type { Cursor } from '../../replay/route.ts';
import type { FigureModel, Shown } from '../state/model.svelte.ts';

export interface ViewProps extends PanelState {
  model: FigureModel;
  shown: Required<Shown>;
  panel: Panel;
}

/** Where Back leads. A view marks what has changed since then, if those values are at hand. */
export function cursorBefore({ run, cursor, page }: Required<Shown>): Cursor {
  const back = navigate(run.route, cursor, 'back');
  return back.step >= page.from ? back : cursor;
}
