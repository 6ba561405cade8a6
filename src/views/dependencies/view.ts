// A board or a folder of tasks as a graph.

import { board } from '../board/view.ts';
import type { View } from '../view.ts';

export const dependencies: View = { ...board, folder: 'dependencies', suits: undefined };
