// What a figure downloads of its lesson: the lesson itself, its recorded runs and its program.

import { Code } from '../figure/state/code-to-run.ts';
import { recordRun, type Run } from '../figure/state/run.ts';
import { programText } from '../javascript/from-disk.ts';
import { markdownOf } from '../javascript/notices.ts';
import { isPrecompiled } from '../languages/of-lesson.ts';
import type { Lesson, Scenario } from '../lesson/built.ts';
import type { LoadedLesson } from '../lesson/load/lesson.ts';
import { packLesson, type PublishedLesson, type SentRun } from '../lesson/published.ts';
import { hasPython } from '../python/files.ts';
import { pageUntil, thinPage, thinTrace } from '../replay/thin-page.ts';
import type { Engine, Recording } from '../trace/engine.ts';
import { packRecording } from '../trace/packed-recording.ts';
import { hashedName } from './files.ts';
import { openingParts } from './opening-parts.ts';
import type { BuiltPlayer } from './player-files.ts';

/** Sizes of a packed run, in characters. Past the first, it is sent without its helpers' values. */
const LARGEST_WHOLE = 110_000;
/** Past this, it is sent with the values of its first few stops alone. */
const LARGEST_THIN = 200_000;
const FIRST_STOPS = 5;
/** Past this, it costs more to download than the engine that makes it. */
const LARGEST_SENT = 1_000_000;

/** By path from the root of the site. */
export async function lessonFiles(
  {
    lesson,
    program,
    views,
    licenses,
  }: Pick<LoadedLesson, 'lesson' | 'program' | 'views' | 'licenses'>,
  engine: Engine,
  player: BuiltPlayer,
): Promise<Map<string, string>> {
  const files = new Map(views.map(({ name, code }) => [name, code]));
  function add(name: string, text: string): string {
    const hashed = hashedName(name, text);
    files.set(hashed, text);
    return hashed;
  }

  const engineStart = engineStartOf(lesson);
  const sentRuns: SentRun[] = [];
  for (const scenario of lesson.scenarios) {
    const { asked, recording, run } = await recordAsFigureDoes(lesson, scenario, engine);
    const text = engineStart === 'behind' ? packSmall(recording, run) : pack(recording);
    if (text === undefined) continue;
    const isOpening = scenario === lesson.scenarios[0];
    const content = isOpening ? { recording: JSON.parse(text) } : { file: add('run.json', text) };
    const isShort = recording.page.to >= run.route.final;
    sentRuns.push({ scenario: scenario.id, asked: JSON.stringify(asked), isShort, ...content });
  }

  const published: PublishedLesson = {
    ...lesson,
    player: player.path,
    parts: lesson.scenarios.map((one) => [one.id, openingParts(player, lesson, one)]),
    program: isPrecompiled(program) ? add('program.js', programText(program)) : undefined,
    sentRuns,
    engineStart,
  };
  files.set('figure.json', JSON.stringify(packLesson(published)));
  if (licenses.length > 0) files.set('third-party-licenses.md', markdownOf(licenses));
  return new Map(Array.from(files, ([name, text]) => [`lessons/${lesson.id}/${name}`, text]));
}

/** Python's interpreter is a download of megabytes, which most readers never need. */
function engineStartOf({ sources }: Lesson): PublishedLesson['engineStart'] {
  return hasPython(sources) ? 'on-demand' : 'behind';
}

function pack(recording: Recording): string {
  return JSON.stringify(packRecording(recording));
}

/** Nothing, if the reader is better off waiting for the engine. */
function packSmall(recording: Recording, run: Run): string | undefined {
  const { route, watch, chosen } = run;
  if (route.final > LARGEST_SENT) return undefined;
  // With gaps, even none, a figure that lacks values has the whole run made again.
  const page = recording.page.to < route.final ? { ...recording.page, gaps: [] } : recording.page;
  let text = pack({ ...recording, page });
  // Overlapping calls and inferred panels are drawn from all of a run's values.
  if (text.length > LARGEST_WHOLE && route.calls.length === 0 && !chosen.inferPanels) {
    const trace = thinTrace(recording.trace);
    text = pack({ ...recording, trace, page: thinPage(route, page, watch) });
    if (text.length > LARGEST_THIN) {
      const opening = pageUntil(page, route.stops[FIRST_STOPS] ?? route.final);
      text = pack({ ...recording, trace, page: thinPage(route, opening, watch) });
    }
  }
  return text.length > LARGEST_SENT ? undefined : text;
}

interface Recorded {
  /** What the figure asks beside the scenario's spec. */
  asked: [watch: string[], rule?: string];
  recording: Recording;
  run: Run;
}

async function recordAsFigureDoes(
  { sources }: Lesson,
  scenario: Scenario,
  engine: Engine,
): Promise<Recorded> {
  let recorded: Omit<Recorded, 'run'> | undefined;
  const record: Engine['record'] = async (spec, ...asked) => {
    recorded = { asked, recording: await engine.record(spec, ...asked) };
    return recorded.recording;
  };
  const run = await recordRun(new Code(sources, { ...engine, record }, true), scenario);
  return { ...recorded!, run };
}
