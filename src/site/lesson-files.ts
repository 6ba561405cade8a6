// What a figure downloads of its lesson: the lesson itself, its recorded runs and its program.

import { Code } from '../figure/code-to-run.svelte.ts';
import { recordRun } from '../figure/run.ts';
import { programText } from '../javascript/from-disk.ts';
import type { Lesson, Scenario } from '../lesson/built.ts';
import type { LoadedLesson } from '../lesson/load.ts';
import type { PublishedLesson, SentRun } from '../lesson/published.ts';
import type { Engine } from '../trace/engine.ts';
import { packRecording } from '../trace/packed-recording.ts';
import { hashedName } from './files.ts';

/** Past this many characters, a run costs more to download than the engine that makes it. */
const LARGEST_SENT_RUN = 1_000_000;

/** By path from the root of the site, as `player` is. */
export async function lessonFiles(
  {
    lesson,
    program,
    views,
    licenses,
  }: Pick<LoadedLesson, 'lesson' | 'program' | 'views' | 'licenses'>,
  engine: Engine,
  player: string,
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
    const { asked, text } = await recordAsFigureDoes(lesson, scenario, engine);
    if (engineStart === 'behind' && text.length > LARGEST_SENT_RUN) continue;
    const isOpening = scenario === lesson.scenarios[0];
    const content = isOpening ? { recording: JSON.parse(text) } : { file: add('run.json', text) };
    sentRuns.push({ scenario: scenario.id, asked, ...content });
  }

  const published: PublishedLesson = {
    ...lesson,
    player,
    program: add('program.js', programText(program)),
    sentRuns,
    engineStart,
  };
  files.set('figure.json', JSON.stringify(published));
  if (licenses) files.set('third-party-licenses.md', `${licenses}\n`);
  return new Map(Array.from(files, ([name, text]) => [`lessons/${lesson.id}/${name}`, text]));
}

/** Python's interpreter is a download of megabytes, which most readers never need. */
function engineStartOf({ sources }: Lesson): PublishedLesson['engineStart'] {
  return Object.keys(sources).some((path) => path.endsWith('.py')) ? 'on-demand' : 'behind';
}

async function recordAsFigureDoes(
  { sources }: Lesson,
  scenario: Scenario,
  engine: Engine,
): Promise<{ asked: string; text: string }> {
  const sent = { asked: '', text: '' };
  const record: Engine['record'] = async (spec, ...rest) => {
    const recording = await engine.record(spec, ...rest);
    Object.assign(sent, {
      asked: JSON.stringify(rest),
      text: JSON.stringify(packRecording(recording)),
    });
    return recording;
  };
  await recordRun(new Code(sources, { ...engine, record }, true), scenario);
  return sent;
}
