// Checks that every link in a lesson's prose leads somewhere.

import { join } from 'node:path';
import { stepWithText, type Lines } from '../replay/lines.ts';
import { routeOf } from '../replay/route.ts';
import { localPath } from './attachments.ts';
import type { LoadedLesson } from './load.ts';
import { choices, mistakesOf, quote, type Mistake } from './mistakes.ts';
import { LINK_FIELDS, placeOfLink } from './prose-link.ts';
import type { Reader } from './reader.ts';
import type { ScenarioRunner } from './runs.ts';

export async function checkLinks(
  { lesson, prose, folder }: LoadedLesson,
  runner: ScenarioRunner,
  lines: Lines,
  reader: Reader,
): Promise<Mistake[]> {
  async function checkLink(href: string, blame: (message: string) => Mistake): Promise<Mistake[]> {
    if (!href.startsWith('#')) {
      const sibling = /^\.\.\/([^/]+)\/?$/.exec(localPath(href) ?? '')?.[1];
      if (!sibling || reader.bytes(join(folder, '..', sibling, 'lesson.json'))) return [];
      return [blame(`There is no lesson ${quote(sibling)}. Link to one as ../FOLDER/.`)];
    }

    const place = placeOfLink(href);
    if (!place) return [blame(`${quote(href)} moves nothing. Use: ${choices(LINK_FIELDS)}.`)];
    const scenario = lesson.scenarios.find(({ id }) => id === (place.scenario ?? id));
    if (!scenario) {
      const ids = choices(lesson.scenarios.map(({ id }) => id));
      return [blame(`There is no scenario ${quote(place.scenario)}. Choose from: ${ids}.`)];
    }
    const trace = await (place.plan === undefined
      ? runner.trace(scenario)
      : runner.replan(scenario, place.plan, blame));
    if (place.at === undefined) return [];
    if (stepWithText(routeOf(trace, scenario.focus), lines, place.at, 0) !== undefined) return [];
    const fault = `${quote(scenario.id)} never steps on a line with ${quote(place.at)}.`;
    return [
      blame(`${fault} Copy a piece of a line that it runs; write a space as + and a + as %2B.`),
    ];
  }

  const mistakes: Mistake[] = [];
  for (const { file, links } of prose) {
    for (const { href, line } of links) {
      const blame = (message: string): Mistake => ({ file, line, message });
      mistakes.push(...(await checkLink(href, blame).catch(mistakesOf)));
    }
  }
  return mistakes;
}
