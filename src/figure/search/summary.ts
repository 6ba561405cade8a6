// What the figure says of a search: a tally in bold, and then the verdict.

import { detailsOf, headlineOf } from '../../trace/verdict.ts';
import type { Language } from '../../trace/words.ts';
import { describeProblem } from '../words/problem-words.ts';
import { WORDS } from '../words/words.ts';
import type { Searching } from './searching.svelte.ts';
import { SEARCH_WORDS } from './words.ts';

export interface Summary {
  tally: string;
  verdict?: string;
  /** Its bounds and what it only sampled, for a reader who asks. */
  details?: string[];
}

export function summaryOf(
  { outcomes, result, problem }: Pick<Searching, 'outcomes' | 'result' | 'problem'>,
  hasRule: boolean,
  language: Language,
): Summary {
  const [words, common] = [SEARCH_WORDS[language], WORDS[language]];
  if (problem) return { tally: describeProblem(problem, common) };
  const broken = outcomes.filter(({ complaint }) => complaint).length;
  if (!result) return { tally: broken > 0 ? words.brokenSoFar : '' };

  const tally = [words.found(outcomes.length + result.unlisted)];
  if (broken > 0) tally.push(words.broken(broken, result.unlisted > 0));
  else if (result.complete && hasRule) tally.push(words.safe);
  const verdict = [headlineOf(result, language)];
  if (result.ranOutOf) verdict.push(words.ranOutOf[result.ranOutOf]);
  if (result.ranOutOf && result.bounds.maxFaults > 0) verdict.push(words.fewerFaults);
  if (result.limit) verdict.push(describeProblem(result.limit, common));
  return {
    tally: common.sentences(tally),
    verdict: common.sentences(verdict),
    details: detailsOf(result, language),
  };
}
