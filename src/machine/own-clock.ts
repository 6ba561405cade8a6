// Time passes while a process only computes and reads the clock. The machine hears of the first
// reading between two waits, and then only of how long the others took.

import { SHORTEST_TIME } from './chance.ts';
import { isQuestion, type Kernel } from './protocol.ts';

/** After a millisecond each reading takes longer, so that a busy wait ends within the step limit. */
const LONG_READING = 16 * SHORTEST_TIME;

/** For one turn of a process, at whose end `settle` must be called. */
export function withOwnClock(machine: Kernel): { kernel: Kernel; settle(): void } {
  let first: number | undefined;
  let passed = 0;
  let told = 0;

  function settle(): void {
    const time = passed - told;
    told = passed;
    if (time > 0) machine({ kind: 'spend', time });
  }

  const kernel: Kernel = (request) => {
    if (request.kind === 'clock' && first !== undefined) {
      passed += passed < 1 ? SHORTEST_TIME : LONG_READING;
      return first + passed;
    }
    settle();
    const answer = machine(request);
    if (isQuestion(request) && request.kind !== 'seed' && request.kind !== 'alive') {
      first = request.kind === 'clock' ? (answer as number) : undefined;
      passed = told = 0;
    }
    return answer;
  };
  return { kernel, settle };
}
