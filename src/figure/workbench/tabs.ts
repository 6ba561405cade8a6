// The tabs above the code, and which of them a run has.

import type { Run } from '../state/run.ts';

const TABS = ['code', 'variables', 'disk', 'output', 'setup', 'search'] as const;

export type Tab = (typeof TABS)[number];

/** A race shows each process's own lines, so there the whole source is a tab too. */
export function tabsOf(run?: Run): Tab[] {
  const withCalls = run?.trace.moves.length !== 0;
  const offered: Partial<Record<Tab, boolean>> = {
    code: run?.concurrent ?? false,
    disk: withCalls,
    search: withCalls,
  };
  return TABS.filter((tab) => offered[tab] ?? true);
}
