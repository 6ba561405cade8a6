// A subject is what a paragraph points at. The figure keeps it in view, and rings it.
// Whatever draws one gives that element the attribute `data-subject`.

import type { Binding } from '../replay/panels.ts';

/** The subjects that are in no panel. */
export const OUTCOME = 'outcome';
export const TIME = 'time';

export interface PanelSubjects {
  /** The name under which the panel itself is a subject. */
  whole?: string;
  /** The names that its view is to look for. */
  names: string[];
}

/** A panel goes by its variables, by its path and by the last name in that path. */
function namesOfPanel(panel: Binding): string[] {
  return 'path' in panel ? [panel.path, panel.path.split('/').at(-1)!] : [panel.variable].flat();
}

/** The names that mean all of the panel. Those of several variables each mean a part. */
export function wholeNamesOf(panel: Binding): string[] {
  return 'variable' in panel && Array.isArray(panel.variable) ? [] : namesOfPanel(panel);
}

/** `candidate:run` is the `run` of that panel alone, and a panel's name is sought in no other. */
export function subjectsOfPanel(
  panel: Binding,
  panels: Binding[],
  subjects: string[] = [],
): PanelSubjects {
  const own = namesOfPanel(panel);
  const taken = panels.flatMap(wholeNamesOf).filter((name) => !own.includes(name));
  const sought = subjects.filter((subject) => !taken.includes(subject));
  return {
    whole: subjectAmong(subjects, ...wholeNamesOf(panel)),
    names: sought.map((subject) => {
      const prefix = own.find((name) => subject.startsWith(`${name}:`));
      return prefix ? subject.slice(prefix.length + 1) : subject;
    }),
  };
}

/** The subject that a thing with these names is, if it is one. */
export function subjectAmong(
  subjects: string[] = [],
  ...names: (string | undefined)[]
): string | undefined {
  return subjects.find((subject) => names.includes(subject));
}
