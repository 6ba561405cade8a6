// What one lane's card shows at a cursor.

import { blamedStep } from '../../replay/failing-step.ts';
import { errandOf } from '../../replay/errands.ts';
import { activeLane, positionOf, type LanePosition } from '../../replay/lanes.ts';
import { sameContent } from '../../replay/panels.ts';
import { functionOf, hasEnded, siteOf } from '../../replay/route.ts';
import { standingOf } from '../../replay/standing.ts';
import { preview, shorten, variablesOf } from '../../replay/values.ts';
import { waitOf } from '../../replay/waiting.ts';
import { hadEffect } from '../../replay/had-effect.ts';
import { stateOf } from '../../views/registry.ts';
import type { FigureModel, Shown } from '../state/model.svelte.ts';
import { describePlainly, shortName } from '../words/move-words.ts';
import { namesOf } from '../words/outcome-words.ts';
import { describeVersion, nameOf, type Story } from './story.ts';
import { summaryOf } from './summary.ts';
import { RACE_WORDS, type RaceWords } from './words.ts';

const MOST_VARIABLES = 4;
/** Two lines of the narrowest lane. */
const LONGEST_VALUE = 30;

export interface OwnValue {
  name: string;
  /** Absent until it has one. */
  text?: string;
  changed?: boolean;
  /** It stands for a panel, and has a row to itself. */
  isPanel?: boolean;
}

export interface Remark {
  text: string;
  tone: 'plain' | 'good' | 'bad';
}

export interface LaneCard extends Pick<LanePosition, 'step' | 'pending'> {
  index: number;
  name: string;
  state: keyof RaceWords['states'];
  /** The reader's attention is here: its line is the figure's marked line. */
  inView: boolean;
  /** The call that it waits for, or the code of the error that ended it. */
  detail?: string;
  values: OwnValue[];
  remark?: Remark;
}

/** The author's panels of variables, or where there are none its latest variables. */
function valuesOf(
  model: FigureModel,
  shown: Shown,
  story: Story,
  index: number,
  step?: number,
): OwnValue[] {
  const { run, cursor, page } = shown;
  const { process, call } = story.lanes.all[index];
  const panels = run.scenario.panels.filter((panel) => 'variable' in panel);
  if (panels.length > 0 && !call && !run.scenario.inferPanels) {
    return panels.map((panel) => {
      const { now, before } = page
        ? stateOf({ route: run.route, page, cursor: { ...cursor, process } }, panel)
        : {};
      const text = now && summaryOf(panel, now, before, model.words);
      return {
        name: String(panel.variable),
        text,
        changed: !sameContent(now, before),
        isPanel: true,
      };
    });
  }
  if (!page || step === undefined || step > cursor.step) return [];
  const frame = call?.frame ?? run.trace.steps.frame[step];
  const first = call ? story.lanes.all[index].stops[0] : step;
  const { outer } = functionOf(run.trace, siteOf(run.trace, first));
  const heap = { page, step: cursor.step };
  return variablesOf(heap, frame)
    .filter(({ name }) => !outer.includes(name))
    .filter(({ value }) => !(value instanceof Object && 'opaque' in value))
    .slice(-MOST_VARIABLES)
    .map(({ name, value }) => ({ name, text: shorten(preview(heap, value), LONGEST_VALUE) }));
}

function standingWords(
  story: Story,
  shown: Shown,
  index: number,
  ended: boolean,
  words: RaceWords,
): Remark[] {
  const { run, cursor } = shown;
  const isRuleKept = run.scenario.rule && !run.complaint;
  const isRuleBroken = run.complaint && cursor.step === run.route.final;
  return story.shared.flatMap((shared, rank): Remark | [] => {
    const standing = shared.kind === 'folder' ? undefined : standingOf(shared, index, cursor);
    if (!standing) return [];
    const name = shared.kind === 'file' && rank === 0 ? words.theFile : nameOf(shared);
    if ('other' in standing) {
      const text = words[standing.kind](story.lanes.all[standing.other].name, name);
      // Two lanes can rightly fill different parts of one file.
      return { text, tone: standing.kind === 'mixed' && isRuleKept ? 'plain' : 'bad' };
    }
    if (standing.kind === 'saved') {
      return rank === 0 ? { text: words.saved(name), tone: isRuleBroken ? 'plain' : 'good' } : [];
    }
    if (!('read' in standing)) return { text: words[standing.kind](name), tone: 'bad' };
    if (ended) return [];
    const version = describeVersion(story, shared, standing.read, words).phrase;
    if (standing.kind === 'stale') return { text: words.stale(version, name), tone: 'bad' };
    return rank === 0 ? { text: words.fresh(version), tone: 'plain' } : [];
  });
}

export function laneCard(model: FigureModel, shown: Shown, story: Story, index: number): LaneCard {
  const { run, cursor } = shown;
  const { route, trace } = run;
  const words = RACE_WORDS[model.language];
  const { name, process, call, moves } = story.lanes.all[index];
  const { step, state, pending } = positionOf(route, story.lanes, index, cursor);
  const { end } = trace.processes[process];
  const how = end.kind === 'killed' ? end.by : end.kind;
  const ended = state === 'ended';
  // The run tells how a process ended, but not whether a call returned or threw.
  const endsWithProcess = ended && !call && hasEnded(route, cursor, process);
  const goesNext = !run.scenario.manual && activeLane(route, story.lanes, cursor) === index;
  const lastMove = trace.moves[moves.findLast((move) => move < cursor.moves) ?? -1];
  const isPaused = !ended && !goesNext && lastMove?.fault?.kind === 'pause';

  const remarks = standingWords(story, shown, index, ended, words);
  const wait = call ? undefined : waitOf(trace, process, cursor);
  if (wait?.lock) {
    const whom = namesOf(trace, wait.holders, process, model.words);
    remarks.unshift({
      text: words.waitsForLock(shortName(wait.path), whom),
      tone: ended ? 'bad' : 'plain',
    });
  } else if (pending !== undefined) {
    const waiting = describePlainly(
      trace.moves[pending],
      model.language,
      hadEffect(trace.moves, pending),
    );
    const text = (goesNext ? words.aboutTo : words.waitsTo)(waiting);
    // Whoever schedules needs to know what a press will do.
    remarks.splice(run.scenario.manual || goesNext ? 0 : remarks.length, 0, {
      text,
      tone: 'plain',
    });
  }
  const awaited = trace.moves[pending ?? -1]?.op;
  return {
    index,
    name,
    step: (endsWithProcess && how !== 'returned' ? blamedStep(route, process) : undefined) ?? step,
    // A call that waits for a lock cannot be made to go on.
    pending: wait ? undefined : pending,
    state: endsWithProcess ? how : isPaused ? 'paused' : goesNext ? 'next' : state,
    inView: call ? activeLane(route, story.lanes, cursor) === index : process === cursor.process,
    detail:
      endsWithProcess && end.kind === 'threw'
        ? (end.error.code ?? end.error.name)
        : errandOf(awaited)
          ? undefined
          : awaited,
    values: valuesOf(model, shown, story, index, step),
    remark: remarks.find(({ tone }) => tone === 'bad') ?? remarks[0],
  };
}
