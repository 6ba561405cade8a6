// The cost of an input beside that of one a tenth of its size.

import { node } from './commands.ts';
import { inTurns, type Figure, type Unit } from './figures.ts';

/** Makes a Node process report its peak memory, in kB. */
export const REPORT_PEAK =
  '--import=data:text/javascript,process.on("exit",()=>console.error(process.resourceUsage().maxRSS))';

export const peakOf = (stderr: string): number => Number(stderr.trim().split('\n').at(-1));

export function growth(name: string, unit: Unit, [usual, tenfold]: number[][]): Figure {
  const against = { name: 'a tenth', samples: usual };
  return { name, unit, samples: tenfold, against, target: { atMost: 12 } };
}

/** The time and peak memory of two Node processes, given their arguments: the small and the large. */
export async function growthOfCommand(
  name: string,
  rounds: number,
  commands: string[][],
  cwd?: string,
): Promise<Figure[]> {
  const ran = await inTurns(
    rounds,
    commands.map((args) => () => node([REPORT_PEAK, ...args], cwd)),
  );
  return [
    growth(
      `${name}: time`,
      'ms',
      ran.map((all) => all.map(({ ms }) => ms)),
    ),
    growth(
      `${name}: peak memory`,
      'kB',
      ran.map((all) => all.map(({ stderr }) => peakOf(stderr))),
    ),
  ];
}
