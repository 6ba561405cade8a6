// What the answer of a rule means, wherever the rule runs.

import { isWords, type Words } from './words.ts';

/** Throws unless it is a complaint or nothing: `true` and `false` could each mean either. */
export function complaintIn(answer: unknown): Words | undefined {
  if (answer === undefined || answer === null || answer === '') return undefined;
  if (isWords(answer)) return answer;
  const given = typeof answer === 'boolean' ? answer : `a value of type ${typeof answer}`;
  throw new TypeError(`A rule must return a complaint as text, or nothing. It returned ${given}.`);
}
