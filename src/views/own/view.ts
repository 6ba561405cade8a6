// Whatever an author's own module draws.

import type { View } from '../view.ts';

export const own: View = { folder: 'own', shows: ['path', 'variable'] };

/** For a panel that sets `drawsEmpty`. */
export const ownAlways: View = { ...own, drawsEmpty: () => true };
