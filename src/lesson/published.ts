// A lesson as a built site has it, in lessons/ID/figure.json. Every file that this one names has a
// hash of its content in its name, so whoever has it gets the rest in the same version.

import type { Packed } from '../trace/packed-data.ts';
import type { Lesson } from './built.ts';
import { packSource, unpackSource, type PackedSource } from './packed-source.ts';

/** A whole run that the build recorded. `plan` stands in for the scenario's own. */
export type PublishedRun = { scenario: string; plan?: string } & (
  | { packed: Packed }
  /** In the lesson's folder. It holds null if the run turned out too large. */
  | { file: string }
);

export interface PublishedLesson extends Lesson {
  /** The player that it was built with, from the root of the site. */
  player: string;
  /** The compiled program, in the lesson's folder. Without one, the sandbox runs the sources. */
  program?: string;
  /** For each scenario in order, the files of the player that its first step waits for. */
  parts: [scenario: string, paths: string[]][];
  recorded: PublishedRun[];
}

/** What the file holds. */
export interface PackedLesson extends Omit<PublishedLesson, 'sources'> {
  sources: Record<string, PackedSource>;
}

function mapValues<From, To>(
  all: Record<string, From>,
  map: (one: From) => To,
): Record<string, To> {
  return Object.fromEntries(Object.entries(all).map(([key, one]) => [key, map(one)]));
}

export function packLesson(lesson: PublishedLesson): PackedLesson {
  return { ...lesson, sources: mapValues(lesson.sources, packSource) };
}

export function unpackLesson(lesson: PackedLesson): PublishedLesson {
  return { ...lesson, sources: mapValues(lesson.sources, unpackSource) };
}
