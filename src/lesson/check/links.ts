// Checks that every link in a course's prose, and in the home page's story, leads somewhere.

import { join } from 'node:path';
import { stepWithText, type Lines } from '../../replay/lines.ts';
import { moveNamed } from '../../replay/named-calls.ts';
import { routeOf } from '../../replay/route.ts';
import type { Engine } from '../../trace/engine.ts';
import type { Lesson } from '../built.ts';
import { rememberingEngineOf } from '../engine.ts';
import type { LoadedLesson } from '../load/lesson.ts';
import { localPath } from '../load/attachments.ts';
import type { Course } from '../load/course.ts';
import { withEditions } from '../load/editions.ts';
import type { Reader } from '../load/reader.ts';
import { choices, mistakesOf, quote, type Mistake } from '../mistakes.ts';
import { LINK_FIELDS, placeOfLink } from '../prose-link.ts';
import { runnerOf, type ScenarioRunner } from './runner.ts';
import { missingCall } from './showing.ts';
import { subjectFaults } from './subjects.ts';

type BlameLink = (message: string) => Mistake;

export function linesOf({ sources }: Lesson): Lines {
  return Object.fromEntries(
    Object.entries(sources).map(([path, { text }]) => [path, text.split('\n')]),
  );
}

export async function checkFigureLinks(
  loaded: LoadedLesson,
  runner: ScenarioRunner,
): Promise<Mistake[]> {
  const checkLink = linkChecker(loaded, runner);
  const mistakes: Mistake[] = [];
  for (const { file, links } of loaded.prose) {
    for (const { href, line } of links.filter(({ href }) => href.startsWith('#'))) {
      const blame: BlameLink = (message) => ({ file, line, message });
      mistakes.push(...(await checkLink(href, blame).catch(mistakesOf)));
    }
  }
  return mistakes;
}

/** The links from one page of the course to another: a lesson, an edition or a guide. */
export function checkPageLinks({ lessons, guides }: Course, reader: Reader): Mistake[] {
  const ids = [...lessons.flatMap(withEditions).map(({ lesson }) => lesson), ...guides].map(
    ({ id }) => id,
  );
  // A lesson that is checked alone still has its neighbours on the disk.
  const isPage = (id: string): boolean =>
    ids.includes(id) || !!reader.bytes(join(lessons[0].folder, '..', id, 'lesson.json'));
  return [...lessons, ...guides]
    .flatMap(({ prose }) => prose)
    .flatMap(({ file, links }) =>
      links.flatMap(({ href, line }) => {
        const id = /^\.\.\/([^/]+)\/?$/.exec(localPath(href) ?? '')?.[1];
        if (!id || isPage(id)) return [];
        const message = `There is no lesson ${quote(id)}. Link to a lesson or a guide as ../ID/.`;
        return [{ file, line, message }];
      }),
    );
}

export async function checkStory(course: Course): Promise<Mistake[]> {
  const { story, opening } = course;
  const checkLink = linkChecker(opening, runnerOf(opening));
  const mistakes: Mistake[] = [];
  for (const [index, { link }] of story.entries()) {
    const blame: BlameLink = (message) => course.blame(['story', index, 'link'], message);
    mistakes.push(...(await checkLink(link, blame).catch(mistakesOf)));
  }
  return mistakes;
}

function linkChecker(
  loaded: LoadedLesson,
  runner: ScenarioRunner,
): (href: string, blame: BlameLink) => Promise<Mistake[]> {
  const engine = rememberingEngineOf(loaded.program);
  return (href, blame) => checkFigureLink(href, { loaded, runner, engine }, blame);
}

async function checkFigureLink(
  href: string,
  { loaded, runner, engine }: { loaded: LoadedLesson; runner: ScenarioRunner; engine: Engine },
  blame: BlameLink,
): Promise<Mistake[]> {
  const { lesson } = loaded;
  const place = placeOfLink(href);
  if (!place) {
    const advice = `Use: ${choices(LINK_FIELDS)}. A step is a number or "end".`;
    return [blame(`${quote(href)} moves nothing. ${advice}`)];
  }
  const scenario = lesson.scenarios.find(({ id }) => id === (place.scenario ?? id));
  if (!scenario) {
    const ids = choices(lesson.scenarios.map(({ id }) => id));
    return [blame(`There is no scenario ${quote(place.scenario)}. Choose from: ${ids}.`)];
  }
  const trace = await (place.plan === undefined
    ? runner.trace(scenario)
    : runner.replan(scenario, place.plan, blame));
  if (place.call !== undefined && moveNamed(trace, place.call) < 0) {
    return [blame(missingCall(scenario, place.call))];
  }
  const [route, lines] = [routeOf(trace, scenario.focus), linesOf(lesson)];
  if (place.at === undefined || stepWithText(route, lines, place.at, 0) !== undefined) {
    const faults = place.show ? await subjectFaults(loaded, engine, lines, scenario, place) : [];
    return faults.map(blame);
  }
  const fault = `${quote(scenario.id)} never steps on a line with ${quote(place.at)}.`;
  return [
    blame(`${fault} Copy a piece of a line that it runs; write a space as + and a + as %2B.`),
  ];
}
