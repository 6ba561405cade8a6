// Searches of the task board's real source, and of that source with one thing changed.

import { expect } from 'vitest';
import { explore } from '../../src/explore/explore.ts';
import type { FaultKind } from '../../src/trace/faults.ts';
import type { FoundOutcome } from '../../src/trace/outcome.ts';
import type { Runtime } from '../../src/machine/runtime.ts';
import type { RunSpec } from '../../src/trace/spec.ts';
import { programOf, repositoryFile, together } from '../machine/programs.ts';

export type Edit = [file: string, from: string, to: string];

const AT_REVISION_5 = ['lessons/common/create-board.ts', 'lessons/common/finish-check.ts'];
const RECOVER = 'lessons/common/recover.ts';

const claimer = (imports: string, claim: string) => `${imports}
  try {
    await ${claim}'run', 'worker-' + process.argv[2]);
    console.log('won');
  } catch (error) {
    console.log(error.code);
  }`;

const SCRIPTS = {
  'bare.ts': claimer("import { claimTask } from './src/tasks/claim.ts';", "claimTask('.tasks', "),
  'locked.ts': claimer(
    "import { openBoard } from './src/tasks/index.ts';",
    "openBoard('.tasks').claim(",
  ),
  'first.ts': `import { createTask } from './src/tasks/create.ts';
    await createTask(process.argv[2], { id: 'a', subject: 'A' });
    console.log('won');`,
  'first-locked.ts': `import { openBoard } from './src/tasks/index.ts';
    await openBoard(process.argv[2]).create({ id: 'a', subject: 'A' });
    console.log('won');`,
  'die-holding.ts': `import { withLock } from './src/tasks/lock.ts';
    await withLock('.tasks', async () => process.exit(0));`,
};

export function boardProgram(edits: Edit[] = []): Runtime {
  const edited: Record<string, string> = {};
  for (const [name, from, to] of edits) {
    const path = `src/tasks/${name}`;
    const source = edited[path] ?? repositoryFile(path)!;
    if (!source.includes(from)) throw new Error(`${path} no longer has: ${from}`);
    edited[path] = source.replace(from, to);
  }
  return programOf({ ...SCRIPTS, ...edited }, [...AT_REVISION_5, RECOVER]);
}

/** This many processes claim the same ready task. */
export function claims(file: 'bare.ts' | 'locked.ts', count: number, ...more: string[]): RunSpec {
  const setup = [...AT_REVISION_5, ...more].map((file) => ({ file }));
  return { setup, stages: together(count, file), recover: { file: RECOVER } };
}

/** Every outcome. The search must finish. */
export async function outcomesOf(
  program: Runtime,
  spec: RunSpec,
  ...faults: FaultKind[]
): Promise<FoundOutcome[]> {
  const { complete, outcomes } = await explore(program, spec, { faults, seconds: 100 });
  expect(complete).toBe(true);
  return outcomes;
}
