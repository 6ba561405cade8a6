// The schema that validates, types and documents lesson.json.

import * as v from 'valibot';
import { FAULT_KINDS } from '../trace/faults.ts';
import { MOST_FAULTS } from '../trace/outcome.ts';
import { expectation } from './expectation-schema.ts';
import { panel, panels } from './panel-schema.ts';
import { about, either, id, oneOrList, text, words } from './schema-parts.ts';

const file = about("A path from the lesson's folder.", text);

const process = about(
  'A file to run as a process, alone or with a name, arguments, an environment and input.',
  v.union([
    file,
    v.strictObject({
      file,
      name: v.optional(text),
      args: v.optional(v.array(v.string())),
      env: v.optional(about('Its environment variables.', v.record(text, v.string()))),
      stdin: v.optional(about('The text of its standard input.', v.string())),
    }),
  ]),
);

const onLineOrEnd = either('outcome', [
  v.strictObject({
    at: about('A piece of a line. The caption shows from that line until the next caption.', text),
    file: v.optional(about('The file of that line, if the piece is in several.', text)),
    text: words,
  }),
  v.strictObject({
    outcome: about('An error code, or returned, threw or killed. Shows at the end.', text),
    text: words,
  }),
]);

const caption = either('call', [
  onLineOrEnd,
  v.strictObject({
    call: about('A call as a plan names it, such as 0.fsync2. Step stops just before it.', text),
    label: v.optional(about('A short name for that call on the timeline.', words)),
    text: words,
  }),
]);

const faults = about('The faults that the search tries.', v.array(v.picklist(FAULT_KINDS)));
const maxFaults = about(
  'The most faults that the search puts into one run. Default: 1.',
  v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(MOST_FAULTS)),
);

const rule = v.strictObject({
  file: about('Its default export takes an outcome and returns a complaint or nothing.', text),
  title: words,
});

/** What runs. */
const running = {
  files: v.optional(about('Files to start from: disk path to lesson file.', v.record(text, file))),
  setup: v.optional(about('Processes that run first, unrecorded.', v.array(process))),
  stages: about(
    'Each stage starts once the one before has ended. A list starts its processes together.',
    v.pipe(v.array(oneOrList(process)), v.nonEmpty()),
  ),
  plan: v.optional(about('The order of disk calls, and where a fault falls.', v.string())),
};

/** What a lesson sets for all its scenarios, and a scenario can set for itself. */
const showing = {
  focus: v.optional(about('The function that the figure opens on and steps through.', text)),
  panels: v.optional(panels),
  watch: v.optional(
    about(
      'In place of panels: variables and paths, each drawn in the view that fits it.',
      v.pipe(v.array(text), v.nonEmpty()),
    ),
  ),
  captions: v.optional(v.array(caption)),
  recover: v.optional(about('Runs last and prints what the next process finds.', process)),
  rule: v.optional(about('Offers a search of every schedule, judged by this rule.', rule)),
  faults: v.optional(faults),
  maxFaults: v.optional(maxFaults),
};

const scenario = v.strictObject({
  id,
  title: words,
  ...running,
  ...showing,
  manual: v.optional(about('The reader schedules the processes by hand.', v.boolean())),
  expect: expectation,
});

const prediction = v.strictObject({
  question: words,
  scenario: about('The scenario that settles it.', id),
  options: about(
    'Exactly one option must hold for the run. That one is the right answer.',
    v.pipe(v.array(v.strictObject({ text: words, expect: expectation })), v.minLength(2)),
  ),
  explanation: words,
});

const challenge = v.strictObject({
  title: words,
  brief: words,
  file: about('The broken code that the reader edits.', text),
  solution: about('The same file, mended. It is run in place of the broken one.', text),
  hideSolution: v.optional(about('Keeps the solution out of the built site.', v.boolean())),
  hints: v.array(words),
  trials: about(
    'The challenge is passed when a search of each trial finds no complaint.',
    v.pipe(
      v.array(v.strictObject({ id, title: words, ...running, ...showing, rule })),
      v.nonEmpty(),
    ),
  ),
});

const ownFiles = about(
  'Lets readers run the lesson on a file or folder of their own.',
  v.strictObject({
    title: words,
    kind: v.picklist(['file', 'folder']),
    path: about('Where it goes on the disk.', text),
    operations: about(
      'The first one runs at once. The values of its fields are the arguments of the process.',
      v.pipe(
        v.array(
          v.strictObject({
            id,
            title: words,
            file,
            fields: v.array(v.strictObject({ label: words, value: v.optional(v.string()) })),
            ...showing,
          }),
        ),
        v.nonEmpty(),
      ),
    ),
  }),
);

const editionName = { id, title: words };
const editions = about(
  'Tells the lesson again with other code. The first names the lesson as it is written.',
  v.pipe(
    v.tupleWithRest(
      [v.strictObject(editionName)],
      v.strictObject({
        ...editionName,
        optional: v.optional(
          about('Leaves out an edition in Python where Pyodide is not installed.', v.boolean()),
        ),
        replace: about(
          'What this edition has in place of a whole string of this file, ' +
            'a whole piece in backticks, or the whole "at" of a link.',
          v.record(text, text),
        ),
      }),
    ),
    v.minLength(2),
  ),
);

export const lessonSchema = v.strictObject({
  $schema: v.optional(v.string()),
  version: about('The version of this format.', v.literal(1)),
  title: words,
  question: v.optional(about('The one question that the lesson answers.', words)),
  order: v.optional(about('Its place in the course. Default: by folder name.', v.number())),
  part: v.optional(about('The heading that it stands under in the contents.', words)),
  standalone: v.optional(
    about(
      'Has no number, no next and no previous. The top of every page links to it.',
      v.boolean(),
    ),
  ),
  editable: v.optional(about('Opens with its code ready to be changed.', v.boolean())),
  project: v.optional(
    about(
      'A folder whose files are on the disk from the start, such as ".". The site gets those that its runs use.',
      text,
    ),
  ),
  ...showing,
  scenarios: v.pipe(v.array(scenario), v.nonEmpty()),
  prediction: v.optional(prediction),
  challenge: v.optional(challenge),
  ownFiles: v.optional(ownFiles),
  editions: v.optional(editions),
});

export type LessonFile = v.InferOutput<typeof lessonSchema>;
export type Edition = v.InferOutput<typeof editions>[1];
export type Panel = v.InferOutput<typeof panel>;
export type Expectation = v.InferOutput<typeof expectation>;
