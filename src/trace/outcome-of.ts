// From a finished run to its outcome.

import type { DiskContents, Outcome } from './outcome.ts';
import type { Problem } from './problem.ts';
import type { End, ProcessRecord, Trace } from './trace.ts';

export interface EndedProcess {
  role: ProcessRecord['role'];
  end?: End;
  stdout: string;
  stderr: string;
}

export function errorOf(end: End): Problem | undefined {
  return 'error' in end ? end.error : undefined;
}

export function outcomeOf(trace: Omit<Trace, 'steps'>): Outcome {
  const processes = trace.processes.map(({ role, end }) => ({ role, end, stdout: '', stderr: '' }));
  for (const { process, stream, text } of trace.output) processes[process][stream] += text;
  return outcomeFrom(processes, trace);
}

/** A recovery that had to be run again is left out, so a rule finds the last one where it expects. */
export function outcomeFrom(
  all: EndedProcess[],
  { files, bytes, folders, links, removed }: DiskContents,
): Outcome {
  const isRecovery = ({ role }: EndedProcess): boolean => role === 'recover';
  const first = all.findIndex(isRecovery);
  const processes = all.toSpliced(first, all.findLastIndex(isRecovery) - first);
  return {
    output: processes.map(({ stdout }) => stdout),
    ends: processes.map(({ end }) => end!.kind),
    files,
    stderr: processes.map(({ stderr }) => stderr),
    errors: processes.map(({ end }) => errorOf(end!) ?? null),
    bytes,
    folders,
    links,
    ...(removed && { removed }),
  };
}
