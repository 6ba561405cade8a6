// What a figure downloads of its lesson.

import { programText } from '../javascript/compile/program.ts';
import type { Lesson, Source } from '../lesson/built.ts';
import type { LoadedLesson } from '../lesson/load.ts';
import type { Language } from '../trace/words.ts';

/** By name in the lesson's folder of the site. */
export function lessonFiles(loaded: LoadedLesson, languages: Language[]): [string, string][] {
  const { lesson, program } = loaded;
  const opening: Lesson = { ...lesson, languages, sources: openingSources(loaded) };
  return [
    ['lesson.json', JSON.stringify(opening)],
    ['sources.json', JSON.stringify(lesson.sources)],
    ['program.js', programText(program)],
  ];
}

/** Most of a lesson's text is helpers, which the first step need not wait for. */
function openingSources({ lesson, program }: LoadedLesson): Record<string, Source> {
  const needed = lesson.scenarios.flatMap(({ focus, spec, captions }) => [
    ...Object.keys(program).filter((path) =>
      program[path].functions.some(({ name }) => name === focus),
    ),
    ...spec.stages.flat().map(({ file }) => file),
    ...captions.flatMap((caption) => ('file' in caption ? caption.file : [])),
  ]);
  return Object.fromEntries(
    Object.entries(lesson.sources).map(([path, source]) => [
      path,
      needed.includes(path) ? source : { text: source.text.replace(/[^\n]/g, ''), tokens: [] },
    ]),
  );
}
