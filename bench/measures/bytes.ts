// The gzipped bytes that a reader downloads before a figure can be stepped, in every lesson.

import type { Figure } from '../figures.ts';
import type { Measure } from '../lab.ts';
import { addressesOf, kBUntilStep, visitPyodide } from '../visits.ts';

export const bytes: Measure = async (lab) => {
  const against = { name: 'Pyodide', samples: [(await visitPyodide(lab)).kB] };
  const figures: Figure[] = [];
  for (const [name, url] of [...lab.lessons.keys()].flatMap((id) => addressesOf(lab, id))) {
    const samples = [await kBUntilStep(lab, url)];
    figures.push({ name, unit: 'kB', samples, against, asGain: true, target: { atLeast: 40 } });
  }
  const largest = Math.max(...figures.map(({ samples }) => samples[0]));
  return [...figures, { name: 'largest', unit: 'kB', samples: [largest], target: { atMost: 160 } }];
};
