// `stepboard open`: serves one file as a figure.

import { join } from 'node:path';
import { Code } from '../figure/state/code-to-run.ts';
import { placeOf } from '../figure/state/place.ts';
import { recordRun } from '../figure/state/run.ts';
import { writeLink } from '../figure/share/write-link.ts';
import { blamingFile, idOfFile, lessonAround, type Surroundings } from '../lesson/around-file.ts';
import type { Lesson } from '../lesson/built.ts';
import { rememberingEngineOf } from '../lesson/engine.ts';
import { lessonOf } from '../lesson/load/lesson.ts';
import { layoutOf } from '../project/layout.ts';
import { realProject } from '../project/real-project.ts';
import { isPython } from '../python/files.ts';
import { mapFiles } from '../trace/invocation.ts';
import { parsePlan } from '../trace/plan.ts';
import { failingCursor } from '../replay/failing-step.ts';
import { filePage } from '../site/file-page.ts';
import { lessonFiles } from '../site/lesson-files.ts';
import { playerFiles } from '../site/player-files.ts';
import type { Engine } from '../trace/engine.ts';
import { locate } from './locate.ts';
import { DIST } from './package.ts';
import { keepServing } from './preview.ts';
import type { ProgramOptions } from './program-options.ts';
import { tellOfWithheld } from './program.ts';

export function open(options: Surroundings & ProgramOptions & { port?: number }): Promise<never> {
  const { plan = '', port } = options;
  parsePlan(plan);
  const located = mapFiles(options, locate);
  const [file] = located.files;
  // No folder can lie inside a file, so the lesson gets no prose by accident.
  const folder = join(file, idOfFile(file));
  const written = lessonAround(file, folder, located);
  const json = JSON.stringify({ ...written, panels: 'auto' });
  // It stays the same after a save, so that the page takes the figure for the same one.
  let link: string | undefined;

  return keepServing(
    options.files[0],
    (reader, scripts) =>
      blamingFile(file, folder, async () => {
        const project = realProject(layoutOf(located.files, options.include));
        const loaded = lessonOf(folder, json, reader, { project });
        const engine = rememberingEngineOf(loaded.program);
        const { files, player } = playerFiles(DIST, isPython(file), scripts);
        const lesson = await lessonFiles(loaded, engine, player);
        for (const [path, text] of lesson.files) files.set(path, text);
        if (plan) link ??= await linkToFailure(loaded.lesson, engine, plan);
        tellOfWithheld(project);
        files.set('index.html', filePage(loaded.lesson, link, scripts));
        return { files, deferred: lesson.deferred };
      }),
    { port, isPrivate: true },
  );
}

async function linkToFailure(
  { sources, scenarios }: Lesson,
  engine: Engine,
  plan: string,
): Promise<string | undefined> {
  const run = await recordRun(new Code(sources, engine, true), scenarios[0]);
  const { unmet = [] } = run.trace;
  if (unmet.length > 0) {
    console.error(`The run goes on without ${unmet.join(' ')}, which never came.`);
  }
  return writeLink(placeOf(run, failingCursor(run.route, plan)), sources);
}
