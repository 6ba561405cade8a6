// What there is to share of a figure, as it stands now.

import { blocksOfScenario } from '../../lesson/post/blocks-of-lesson.ts';
import type { BlockProgram } from '../../lesson/post/blocks.ts';
import { LIMITS } from '../../trace/limits.ts';
import type { Place } from '../api.ts';
import { hasEdits, textsOf } from '../edit/edits.ts';
import type { FigureModel } from '../state/model.svelte.ts';
import type { Shared } from './snippets.ts';
import { writeLink } from './write-link.ts';

const MOST_LINES = 60;

/** The function that the figure opens on. */
function codeOf({ shown }: FigureModel): Shared['code'] {
  const { opening, code } = shown?.run ?? {};
  if (!opening || !code) return { file: '', text: '' };
  const { file, line, endLine } = opening;
  const shownLines = code.lines[file].slice(line - 1, endLine).slice(0, MOST_LINES);
  return { file, text: shownLines.join('\n') };
}

/** With the edits that are on screen, whoever made them. */
function placeToShare(model: FigureModel): Place {
  const place = model.place();
  const edits = model.code.editor?.edits;
  const step = place.step && Math.trunc(Math.max(0, Math.min(LIMITS.steps, place.step)));
  const readersOwn = { ownEdits: undefined, givenPlan: undefined };
  return { ...place, ...readersOwn, step, edits: hasEdits(edits) ? edits : undefined };
}

/** The code on screen as blocks, and the same place in the lesson that those blocks make. */
function postOf(
  { lesson, scenario, code, isFreeForm }: FigureModel,
  { plan = scenario.spec.plan, at, step, stop, breakpoints = [] }: Place,
): { program: BlockProgram; place: Place } | undefined {
  const written = isFreeForm && blocksOfScenario(lesson, scenario, textsOf(code.sources));
  if (!written) return undefined;
  const moved = breakpoints.map(({ file, line }) => ({
    file,
    line: line + Number(written.named.includes(file ?? '')),
  }));
  // Where the blocks keep their scenarios, each has its plan already.
  const hasChoice = written.program.scenarios !== undefined;
  const planOfBlocks = (hasChoice && scenario.spec.plan) || '';
  const place = {
    scenario: hasChoice ? scenario.id : undefined,
    plan: plan === planOfBlocks ? undefined : plan,
    ...{ at, step, stop, breakpoints: moved },
  };
  return { program: written.program, place };
}

/** Nothing, if the place is too large for a link. */
export async function sharedOf(model: FigureModel): Promise<Shared | undefined> {
  const { course, lesson, language, compact, scenario, origin } = model;
  const place = placeToShare(model);
  const titles = new Set([model.say(lesson.title), model.say(scenario.title)]);
  const title = [...titles].join(' · ').replaceAll('`', '');
  const code = codeOf(model);
  const post = postOf(model, place);
  const [hash, postHash] = await Promise.all([
    origin && post
      ? writeLink({ ...post.place, program: post.program }, {})
      : writeLink(place, lesson.sources),
    post && writeLink(post.place, {}),
  ]);
  if (hash === undefined) return undefined;
  return {
    course,
    language,
    compact,
    place,
    hash,
    title,
    code,
    lesson: origin ? undefined : lesson.id,
    pages: lesson.languages,
    post: post && postHash ? { ...post, hash: postHash } : undefined,
  };
}
