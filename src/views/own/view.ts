// Whatever an author's own module draws.

import type { View } from '../view.ts';

export const own: View = { folder: 'own', shows: ['path', 'variable'] };
