// Drafts a lesson around an author's own file, from what that file does when it runs.

import { basename, join, parse, relative, sep } from 'node:path';
import { endName } from '../replay/captions.ts';
import { parseData } from '../replay/data.ts';
import { functionOf } from '../replay/route.ts';
import type { Trace } from '../trace/trace.ts';
import { lessonOf } from './load.ts';
import { CourseError, mistakesOf } from './mistakes.ts';
import { createReader } from './reader.ts';
import { runnerOf } from './runs.ts';
import type { LessonFile, Panel } from './schema.ts';

const MOST_PANELS = 3;

export function idOfFile(file: string): string {
  const words = parse(file)
    .name.toLowerCase()
    .match(/[\p{L}\p{N}_]+/gu);
  return words?.join('-') ?? 'lesson';
}

/** The lesson names the file where it is, so the figure follows every later change to it. */
export async function draftLesson(file: string, folder: string): Promise<LessonFile> {
  const stages = [relative(folder, file).replaceAll(sep, '/')];
  const scenario = { id: 'run', title: 'As written', stages, expect: {} };
  const bare: LessonFile = { version: 1, title: basename(file), scenarios: [scenario] };
  const trace = await tryOut(bare, file, folder);

  const ends = trace.processes.map(({ end }) => end);
  const [end] = ends;
  if (end.kind === 'limit') {
    throw new CourseError([{ file, line: end.error.line, message: end.error.message }]);
  }
  if (trace.moves.length + trace.output.length === 0 && !focusOf(trace)) {
    const message =
      'Running this calls nothing, prints nothing and touches no file. Add a call at its end, or give a file that imports it and makes one.';
    throw new CourseError([{ file, message }]);
  }
  const { version, title } = bare;
  const scenarios = [{ ...scenario, expect: { ends: ends.map(endName) } }];
  return { version, title, focus: focusOf(trace), panels: panelsOf(trace), scenarios };
}

async function tryOut(lesson: LessonFile, file: string, folder: string): Promise<Trace> {
  try {
    const loaded = lessonOf(folder, JSON.stringify(lesson), createReader());
    return await runnerOf(loaded).trace(loaded.lesson.scenarios[0]);
  } catch (error) {
    // There is no lesson.json yet to point at.
    const isDraft = (path: string): boolean => path === join(folder, 'lesson.json');
    const mistakes = mistakesOf(error);
    throw new CourseError(
      mistakes.map((one) => (isDraft(one.file) ? { file, message: one.message } : one)),
    );
  }
}

/** The first named function that the entry file's body calls. */
function focusOf(trace: Trace): string | undefined {
  const { site, frame, frames, sites } = trace.steps;
  const functionAt = (id: number): ReturnType<typeof functionOf> => functionOf(trace, sites[id]);
  const step = site.findIndex((id, index) => {
    if (!functionAt(id).name || frames.caller[frame[index]] === 0) return false;
    const caller = functionAt(frames.callSite[frame[index]]);
    return caller.isModule && caller.file === trace.processes[0].file;
  });
  return step < 0 ? undefined : functionAt(site[step]).name;
}

function panelsOf({ files }: Trace): Panel[] {
  return Object.entries(files)
    .slice(0, MOST_PANELS)
    .map(([path, text]) => ({
      title: path,
      view: parseData(text) === undefined ? 'text' : 'json',
      path,
    }));
}
