// The schema of what a lesson states about a run.

import * as v from 'valibot';
import { about, text } from './schema-parts.ts';

export const expectation = about(
  'What a run must come to. Every field that is given is checked.',
  v.strictObject({
    ends: v.optional(
      about(
        'How each process ends, without recover: an error code, or returned, threw or killed.',
        v.array(text),
      ),
    ),
    prints: v.optional(about('Pieces of text that the output holds.', v.array(text))),
    files: v.optional(
      about(
        'By path: its exact text, fields that its JSON holds, or null for no such file. ' +
          'A * matches any text.',
        v.record(
          text,
          v.union([v.string(), v.null(), v.array(v.unknown()), v.record(v.string(), v.unknown())]),
        ),
      ),
    ),
    unchanged: v.optional(about('Paths whose bytes are as the setup left them.', v.array(text))),
  }),
);
