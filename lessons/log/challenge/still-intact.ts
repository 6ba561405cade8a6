// The lesson's rule, for a log with other records.

import type { Rule } from '../../../src/trace/outcome.ts';
import { complaintOf } from '../intact.ts';

const stillIntact: Rule = (outcome) =>
  complaintOf(['x=700', 'z=9'], outcome);

export default stillIntact;
