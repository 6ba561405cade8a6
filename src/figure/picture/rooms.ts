// The room that each panel keeps for a whole run, so that no step changes the figure's height.

import type { Panel } from '../../lesson/schema.ts';
import { lastContent, type RecordedRun, type Room } from '../../views/chunk.ts';
import { viewNow, viewOf } from '../../views/registry.ts';
import { partOf, TEXT } from './view-parts.ts';

export type { Room };

const HEIGHT = { least: 76, most: 280 };
export const USUAL_ROOM: Room = { width: 200, height: 114 };

async function roomOf(run: RecordedRun, panel: Panel): Promise<Room> {
  const named = partOf(viewOf(panel));
  const last = partOf(viewNow(panel, { now: lastContent(run, panel) }));
  // A view that does not come says so in its panel.
  await Promise.allSettled([named.load(), last.load()]);
  const room = (last === TEXT ? named : last).chunk?.roomOf(run, panel) ?? USUAL_ROOM;
  const usual = Math.max(HEIGHT.least, Math.min(HEIGHT.most, room.height));
  return { ...room, width: panel.width ?? room.width, height: panel.height ?? usual };
}

/** It settles once the panels' views have come, so that a run is shown whole. */
export async function roomsOf(run: RecordedRun, panels: Panel[]): Promise<Map<Panel, Room>> {
  const rooms = await Promise.all(panels.map((panel) => roomOf(run, panel)));
  return new Map(panels.map((panel, at) => [panel, rooms[at]]));
}

/** In a narrow figure it wants a row to itself. */
export function isWide({ width }: Room = USUAL_ROOM): boolean {
  return width >= 400;
}
