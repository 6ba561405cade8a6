// Node's formatting for a browser. It is large, so it loads when a program first prints an object.

import { formatWithOptions, inspect } from 'node-inspect-extracted';
import { createFormatter, type Formatter, type NodeUtil } from './formatter.ts';

export const formatter: Formatter = createFormatter({ formatWithOptions, inspect } as NodeUtil);
