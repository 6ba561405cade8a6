// What a figure downloads of its lesson: the lesson itself, its recorded runs and its program.

import { Code } from '../figure/state/code-to-run.ts';
import { recordRun } from '../figure/state/run.ts';
import { markdownOf } from '../javascript/notices.ts';
import { programText } from '../javascript/program-text.ts';
import { isPrecompiled } from '../languages/of-lesson.ts';
import { askedFor, type Lesson, type Scenario } from '../lesson/built.ts';
import type { LoadedLesson } from '../lesson/load/lesson.ts';
import { packLesson, type PublishedLesson, type PublishedRun } from '../lesson/published.ts';
import type { Engine } from '../trace/engine.ts';
import { hashedName, hashOf, type Site, type SiteFiles, type Deferred } from './files.ts';
import { openingParts } from './opening-parts.ts';
import type { BuiltPlayer } from './player-files.ts';
import { firstFaults, packIfFit } from './recorded-runs.ts';

/** A spec's copy of its project grows as it is run, so each is run before the lesson is written. */
async function copyProject(
  { scenarios, challenge, ownFiles }: Lesson,
  engine: Engine,
): Promise<void> {
  for (const one of [...scenarios, ...(challenge?.trials ?? []), ...(ownFiles?.operations ?? [])]) {
    if (!one.spec.project) return;
    // A plan may leave a file unread that the plain run reads. What cannot run is told of elsewhere.
    for (const plan of new Set([one.spec.plan, ''])) {
      await engine.record(...askedFor(one, plan)).catch(() => {});
    }
  }
}

export interface LessonFiles extends Site {
  /** The files of the player's parts that its first step waits for. */
  opening: string[];
}

/** `engine` is asked for some runs twice, so it should remember them. */
export async function lessonFiles(
  loaded: Pick<LoadedLesson, 'lesson' | 'program' | 'views' | 'licenses'>,
  engine: Engine,
  player: BuiltPlayer,
): Promise<LessonFiles> {
  const { lesson, program, views, licenses } = loaded;
  const folder = `lessons/${lesson.id}/`;
  const files: SiteFiles = new Map(views.map(({ name, code }) => [folder + name, code]));
  const deferred: Deferred[] = [];
  await copyProject(lesson, engine);
  const code = new Code(lesson.sources, engine, true);
  const version = hashOf(JSON.stringify([player.path, lesson]));

  function add(name: string, text: string): string {
    const file = hashedName(name, text);
    files.set(folder + file, text);
    return file;
  }

  /** A server records it only when it is asked to, so its name is a hash of what it is made from. */
  function addFault(scenario: Scenario, plan: string): PublishedRun {
    const file = hashedName('run.json', JSON.stringify([version, scenario.id, plan]));
    async function render(): Promise<Site> {
      const packed = await recordRun(code, scenario, plan).then(packIfFit, () => null);
      return { files: new Map([[folder + file, JSON.stringify(packed)]]) };
    }
    deferred.push({ prefixes: [folder + file], render });
    return { scenario: scenario.id, plan, file };
  }

  const compiled = isPrecompiled(program) ? add('program.js', programText(program)) : undefined;
  const recorded: PublishedRun[] = [];
  const parts: PublishedLesson['parts'] = [];
  for (const scenario of lesson.scenarios) {
    const run = await recordRun(code, scenario);
    parts.push([scenario.id, openingParts(player, lesson, run)]);
    const packed = await packIfFit(run);
    if (packed === null) continue;
    const isOpening = scenario === lesson.scenarios[0];
    const content = isOpening ? { packed } : { file: add('run.json', JSON.stringify(packed)) };
    recorded.push({ scenario: scenario.id, ...content });
    // The page's worker is there before the reader can choose a fault. A sandbox is not.
    if (!compiled) recorded.push(...firstFaults(run).map((plan) => addFault(scenario, plan)));
  }

  const published: PublishedLesson = {
    ...lesson,
    player: player.path,
    parts,
    program: compiled,
    recorded,
  };
  files.set(`${folder}figure.json`, JSON.stringify(packLesson(published)));
  if (licenses.length > 0) files.set(`${folder}third-party-licenses.md`, markdownOf(licenses));
  return { files, deferred, opening: parts[0][1] };
}
