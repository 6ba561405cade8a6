// The table of faults. The plan's parser, the scheduler, the search and the menu all read it.

import { parseSurvivors, survivorsText, type Survivors } from './survivors.ts';

export type Fault =
  | { kind: 'error'; code: string }
  /** A write takes half of its bytes, because the disk fills up. Later writes on its handle fail. */
  | { kind: 'short' }
  /** A write takes half of its bytes, and nothing else is wrong. */
  | { kind: 'partial' }
  | { kind: 'kill' }
  /** The process is killed in a write, once this many of the pages that it touches are written. */
  | { kind: 'torn'; pages: number }
  /** `survivors` says what is left of each thing that was not synced. */
  | { kind: 'power'; survivors: Survivors }
  /** The process stops for a long time, while the others and the clock go on. */
  | { kind: 'pause' };

/** What a search can be asked to try. Each stands for one or more rows of the table. */
export const FAULT_KINDS = ['kill', 'power', 'error', 'pause'] as const;

export type FaultKind = (typeof FAULT_KINDS)[number];

export interface FaultRow<Of extends Fault = Fault> {
  family: FaultKind;
  /** On a `move` it falls before anything happens. On a call, the device decides what it leaves. */
  fallsOn: 'move' | 'call' | 'write';
  /** What then becomes of the process, or of all of them. */
  sequel: 'goes on' | 'dies' | 'pauses' | 'blackout';
  /** The usual forms, which the menu offers. */
  usual: Of[];
  /** From the text after `=` in a plan, unless that is another fault's. May throw the reason. */
  read(text: string): Of | undefined;
  write(fault: Of): string;
}

function plain<Kind extends string>(
  kind: Kind,
): { usual: { kind: Kind }[]; read(text: string): { kind: Kind } | undefined; write(): string } {
  const fault = { kind };
  return { usual: [fault], read: (text) => (text === kind ? fault : undefined), write: () => kind };
}

export const FAULTS: { [Kind in Fault['kind']]: FaultRow<Extract<Fault, { kind: Kind }>> } = {
  error: {
    family: 'error',
    fallsOn: 'call',
    sequel: 'goes on',
    usual: ['EIO', 'ENOSPC', 'EACCES'].map((code) => ({ kind: 'error', code })),
    read: (code) => (/^E[A-Z]+$/.test(code) ? { kind: 'error', code } : undefined),
    write: ({ code }) => code,
  },
  short: { family: 'error', fallsOn: 'write', sequel: 'goes on', ...plain('short') },
  partial: { family: 'error', fallsOn: 'write', sequel: 'goes on', ...plain('partial') },
  kill: { family: 'kill', fallsOn: 'move', sequel: 'dies', ...plain('kill') },
  torn: {
    family: 'kill',
    fallsOn: 'write',
    sequel: 'dies',
    usual: [],
    read(text) {
      const match = /^torn([1-9]\d{0,5})?$/.exec(text);
      return match ? { kind: 'torn', pages: Number(match[1] ?? 1) } : undefined;
    },
    write: ({ pages }) => (pages > 1 ? `torn${pages}` : 'torn'),
  },
  power: {
    family: 'power',
    fallsOn: 'move',
    sequel: 'blackout',
    usual: [{ kind: 'power', survivors: {} }],
    read(text) {
      const match = /^power(?::(.*))?$/.exec(text);
      if (!match) return undefined;
      return { kind: 'power', survivors: match[1] === undefined ? {} : parseSurvivors(match[1]) };
    },
    write: ({ survivors }) => ['power', survivorsText(survivors)].filter(Boolean).join(':'),
  },
  pause: { family: 'pause', fallsOn: 'move', sequel: 'pauses', ...plain('pause') },
};

export const FAULT_ROWS: FaultRow[] = Object.values(FAULTS);

export function rowOf({ kind }: Fault): FaultRow {
  return FAULTS[kind];
}
