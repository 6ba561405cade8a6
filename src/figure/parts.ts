// The parts of the figure that are not needed for the first step.

export const PARTS = {
  details: () => import('./details/Details.svelte'),
  faults: () => import('./faults/FaultMenu.svelte'),
  survivors: () => import('./faults/Survivors.svelte'),
  lanes: () => import('./lanes/Lanes.svelte'),
  search: () => import('./search/Search.svelte'),
  share: () => import('./share/Share.svelte'),
  messages: () => import('./views/Messages.svelte'),
};

/** These are fetched only by the figures that show them. */
export const RARE_PARTS = {
  editBar: () => import('./edit/EditBar.svelte'),
  challenge: () => import('./challenge/Challenge.svelte'),
  own: () => import('./own/Own.svelte'),
};

/** Soon after the first step, so that choosing another scenario needs no download. */
export function fetchScenarioParts(): void {
  const { lanes, survivors, search, messages } = PARTS;
  void Promise.allSettled([lanes, survivors, search, messages].map((load) => load()));
}

/** Once a reader takes hold of a figure, so that the next click is instant and works offline. */
export function fetchParts({ target }: FocusEvent): void {
  if ((target as Element).matches('[name=scenario]')) return;
  void Promise.allSettled(Object.values(PARTS).map((load) => load()));
}
