// Checks that an author's own views can draw.

import { fileOf } from '../../replay/bytes.ts';
import { drawWith } from '../../replay/drawing.ts';
import { panelState } from '../../replay/panels.ts';
import { cursorAt, cursorBeforeMove, routeOf } from '../../replay/route.ts';
import { viewContext } from '../../replay/view-context.ts';
import { viewOf } from '../../views/registry.ts';
import { watchedIn } from '../built.ts';
import { rememberingEngineOf } from '../engine.ts';
import type { LoadedLesson } from '../load/lesson.ts';
import { evaluateView, type OwnView } from '../load/own-views.ts';
import { quote, type Mistake } from '../mistakes.ts';

/** The room of one of three panels on a phone, and that of a wide panel on a laptop. */
export const BOXES = [
  { width: 100, height: 90 },
  { width: 400, height: 260 },
];

/** Each view draws what its panel holds at every stop and call of every scenario. */
export async function checkViews({ lesson, program, views }: LoadedLesson): Promise<Mistake[]> {
  const mistakes = new Map<OwnView, Mistake>();
  const engine = rememberingEngineOf(program);
  for (const scenario of lesson.scenarios) {
    const { id, spec, focus, panels } = scenario;
    for (const panel of panels) {
      const own = views.find(({ name }) => name === panel.view);
      if (!own || mistakes.has(own)) continue;
      const view = evaluateView(own);
      const { trace, page } = await engine.record(spec, watchedIn(scenario));
      const route = routeOf(trace, focus);
      const cursors = [
        ...Array.from(route.stops, (stop) => cursorAt(route, stop)),
        ...trace.moves.map((_, index) => cursorBeforeMove(route, index)),
      ];
      for (const cursor of cursors.filter(({ step }) => route.start <= step && step <= page.to)) {
        const { now } = panelState(route, page, cursor, panel);
        // A panel says by itself that a file is missing or empty.
        if ((!now || now.text === '') && !viewOf(panel).drawsEmpty?.(now)) continue;
        try {
          const context = viewContext(trace, page, cursor, now);
          for (const box of BOXES) drawWith(view, now, { ...context, box }, 'en');
        } catch (thrown) {
          const value = quote(fileOf(now)?.path ?? now?.data);
          const message = `In ${quote(id)} this cannot draw ${value}. ${(thrown as Error).message}`;
          mistakes.set(own, { file: own.file, message });
          break;
        }
      }
    }
  }
  return [...mistakes.values()];
}
