// The tool that starts the program, behind a permission gate.

import { join } from 'node:path';
import type { Tool } from './tool.ts';
import { MAIN } from './workspace.ts';

export interface ProgramRun {
  /** Null if it was killed. */
  exitCode: number | null;
  stdout: string;
  stderr: string;
}

export type StartProgram = (file: string) => Promise<ProgramRun>;

/** Asks a person, or a policy. The model has no say in the answer. */
export type Gate = (file: string) => Promise<'allow' | 'deny'>;

export function runMainTool(
  workspace: string,
  gate: Gate,
  startProgram: StartProgram,
): Tool {
  return {
    name: 'run_main',
    description: `Run ${MAIN}, if the user allows it.`,
    parameters: {},
    async run() {
      const file = join(workspace, MAIN);
      // Every time: the file may have changed since the last answer.
      const decision = await gate(file);
      if (decision !== 'allow') {
        throw new Error(`Permission denied. ${MAIN} was not started.`);
      }
      const { exitCode, stdout, stderr } = await startProgram(file);
      return JSON.stringify({ exitCode, stdout, stderr });
    },
  };
}

export function wentAsExpected(
  run: ProgramRun,
  expected: string,
): boolean {
  return run.exitCode === 0 && tidy(run.stdout) === tidy(expected);
}

/** Editors differ on byte order marks, line ends and the last line. */
function tidy(text: string): string {
  const unmarked = text.replace(/^\uFEFF/, '');
  return unmarked.replaceAll('\r\n', '\n').trimEnd();
}
