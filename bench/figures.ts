// Samples, their summary, and the lines that a measure reports.

export type Unit = 'ms' | 'kB' | 'bytes' | 'count';

/** One line of the report. `samples` are Stepboard's, and `against` what it is compared with. */
export interface Figure {
  name: string;
  unit: Unit;
  samples: number[];
  against?: { name: string; samples: number[] };
  /** On the ratio of the medians if there is something to compare with, else on the median. */
  target?: { atMost: number } | { atLeast: number };
  /** The ratio says how many times better Stepboard is, not how many times the cost. */
  asGain?: boolean;
}

export function quantile(samples: number[], share: number): number {
  const sorted = samples.toSorted((a, b) => a - b);
  const at = (sorted.length - 1) * share;
  const [below, above] = [sorted[Math.floor(at)], sorted[Math.ceil(at)]];
  return below + (above - below) * (at % 1);
}

export const median = (samples: number[]): number => quantile(samples, 0.5);

/** The number that the target is about. */
export function scoreOf({ samples, against, asGain }: Figure): number {
  if (!against) return median(samples);
  const cost = median(samples) / median(against.samples);
  return asGain ? 1 / cost : cost;
}

/** Each round runs every contender once, so that a slow moment of the machine hits them all. */
export async function inTurns<T>(rounds: number, contenders: (() => Promise<T>)[]): Promise<T[][]> {
  const samples = contenders.map((): T[] => []);
  for (let round = 0; round < rounds; round++) {
    for (const [index, run] of contenders.entries()) samples[index].push(await run());
  }
  return samples;
}
