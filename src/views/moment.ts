// One position in a run, with its values.

import { navigate } from '../replay/navigate.ts';
import type { Cursor, Route } from '../replay/route.ts';
import type { Page } from '../trace/values.ts';

export interface Moment {
  route: Route;
  page: Page;
  cursor: Cursor;
}

/** Where Back leads. A view marks what has changed since then, if those values are at hand. */
export function momentBefore(moment: Moment): Moment {
  const back = navigate(moment.route, moment.cursor, 'back');
  return back.step >= moment.page.from ? { ...moment, cursor: back } : moment;
}
