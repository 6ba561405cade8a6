// Drafts a lesson around an author's own file, from what that file does when it runs.

import { endName } from '../replay/captions.ts';
import { inferPanels } from './panels/infer-panels.ts';
import { functionOf, routeOf } from '../replay/route.ts';
import type { End, Trace } from '../trace/trace.ts';
import { engineOf } from './engine.ts';
import { blamingFile, lessonAround } from './around-file.ts';
import { lessonOf } from './load/lesson.ts';
import { CourseError } from './mistakes.ts';
import { createReader } from './load/reader.ts';
import { runnerOf } from './check/runner.ts';
import type { LessonFile } from './schema.ts';

export interface Draft {
  lesson: LessonFile;
  /** Set if the run went wrong, which the lesson then states as its result. */
  mishap?: string;
}

/** The lesson names the file where it is, so the figure follows every later change to it. */
export function draftLesson(file: string, folder: string): Promise<Draft> {
  const bare = lessonAround(file, folder);
  return blamingFile(file, folder, async () => {
    const loaded = lessonOf(folder, JSON.stringify(bare), createReader());
    const [scenario] = loaded.lesson.scenarios;
    const trace = await runnerOf(loaded).trace(scenario);
    const focus = focusOf(trace);
    const mishap = mishapOf(trace.processes[0].end);
    if (trace.moves.length + trace.output.length === 0 && !focus) {
      const message =
        mishap ??
        'Running this calls nothing, prints nothing and touches no file. Add a call at its end, or give a file that imports it and makes one.';
      throw new CourseError([{ file, message }]);
    }

    const recording = await engineOf(loaded.program).record(scenario.spec, focus ? [focus] : []);
    const panels = inferPanels(routeOf(recording.trace, focus), recording.page);
    const ends = trace.processes.map(({ end }) => endName(end));
    const { version, title } = bare;
    const scenarios = [{ ...bare.scenarios[0], expect: { ends } }];
    return { lesson: { version, title, focus, panels, scenarios }, mishap };
  });
}

function mishapOf(end: End): string | undefined {
  if (end.kind === 'stuck') return 'The run waits for a promise that nothing can settle.';
  if (!('error' in end)) return undefined;
  const { file, line, name, code, message } = end.error;
  const place = file && line ? ` at ${file}:${line}` : '';
  const error = name && code !== 'exit' ? `${name}: ${message}` : message;
  const hint =
    code === 'ENOENT'
      ? '\n  The simulated disk starts empty. The scenario\'s "files" or "setup" can put files on it, and the lesson\'s "project" a whole folder.'
      : '';
  return `The run fails${place} with ${error}${hint}`;
}

/** The first named function of the program's own that the entry file's body calls. */
function focusOf(trace: Trace): string | undefined {
  const { site, frame, frames, sites } = trace.steps;
  const functionAt = (id: number): ReturnType<typeof functionOf> => functionOf(trace, sites[id]);
  const step = site.findIndex((id, index) => {
    const { name, package: owner } = functionAt(id);
    if (!name || owner || frames.caller[frame[index]] === 0) return false;
    const caller = functionAt(frames.callSite[frame[index]]);
    return caller.isModule && caller.file === trace.processes[0].file;
  });
  return step < 0 ? undefined : functionAt(site[step]).name;
}
