// Visits the states that a run can reach within the bounds, each only once and the likeliest first.
// It follows one run at a time, and leaves each choice that it passes over in the frontier.

import type { World } from '../machine/world.ts';
import type { Walk } from './branch.ts';
import { mayPause } from './choices.ts';
import { createCuts } from './cuts.ts';
import { branchOf, createDecider } from './decide.ts';
import { createFacts } from './facts.ts';
import { Frontier } from './frontier.ts';
import type { Memory } from './memory.ts';
import { conditionFor } from './reductions.ts';
import { Walker, type Terrain } from './walker.ts';

export interface SearchSetup extends Pick<
  Terrain,
  'program' | 'bounds' | 'keys' | 'likenesses' | 'onLook' | 'mustYield'
> {
  start: World;
  memory: Memory;
  /** A rule or a recovery says what became of the files, which are otherwise only listed. */
  isJudged: boolean;
}

export interface Searcher extends Terrain {
  /** Follows the next branch with this many faults. Gives the run if it came to an end. */
  follow(faults: number): Promise<Walk | undefined> | undefined;
}

export function createSearcher({ start, memory, isJudged, ...setup }: SearchSetup): Searcher {
  const { program, bounds, keys, likenesses } = setup;
  const frontier = new Frontier(bounds.maxFaults);
  const facts = createFacts(frontier, start.stamps !== undefined, mayPause(bounds));
  const cuts = createCuts(
    frontier,
    ({ at }) => !isJudged && at.world.stage >= program.stages.length,
  );
  const onSample = (): void => void (cuts.triedEvery = false);
  const decider = createDecider({ bounds, memory, keys, likenesses, frontier, onSample });

  function follow(faults: number): ReturnType<Searcher['follow']> {
    const branch = frontier.take(faults)!;
    const { done, value: option } = branch.options.next();
    if (done) return undefined;
    // To the back of the line, so that a state with very many choices holds up no other.
    frontier.add(branch);
    const condition = option?.part && !option.isDue && conditionFor(branch.world, option, bounds);
    if (!condition) return new Walker(searcher, branch).follow(branch, option);
    facts.setAside([{ ...branch, options: [{ ...option!, isDue: true }].values() }], condition);
  }

  const searcher: Searcher = {
    ...setup,
    frontier,
    facts,
    cuts,
    decider,
    moves: 0,
    folds: 0,
    follow,
  };
  frontier.add(branchOf({ world: start, switches: 0 }, [undefined]));
  return searcher;
}
