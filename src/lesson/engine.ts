// The engine that a page has in its worker, here under Node.

import { explore } from '../explore/explore.ts';
import { lazyRuntime, type LessonProgram } from '../languages/of-lesson.ts';
import { capture, record } from '../machine/record.ts';
import type { Engine } from '../trace/engine.ts';

export function engineOf(program: LessonProgram): Engine {
  const runtime = lazyRuntime(program);
  return {
    record: async (spec, watch, rule) => record(await runtime(), spec, watch, rule),
    capture: async (spec, request) => capture(await runtime(), spec, request),
    explore: async (spec, options, onProgress, signal) =>
      explore(await runtime(), spec, options, { onProgress, signal }),
  };
}
