// Makes sure that a solution which its author hides is not published in some other way.

import { namedFiles, type Lesson } from '../built.ts';
import { languageOfFile } from '../file-kinds.ts';
import { quote } from '../mistakes.ts';
import type { Modules } from './mentions.ts';

/** What would give the solution away, in words for its author. */
export function leakOf(
  solution: string,
  lesson: Lesson,
  modules: Modules,
  attachments: Map<string, Buffer>,
): string | undefined {
  const { sources, scenarios, challenge, ownFiles } = lesson;
  const runs = [...scenarios, ...challenge!.trials, ...(ownFiles?.operations ?? [])];
  const published = [
    ...Object.entries(sources).map(([path, { text }]) => [path, text]),
    ...runs.flatMap(({ spec }) => Object.entries(spec.files ?? {})),
    ...attachments,
  ];
  const [copy] = published.find(([, content]) => `${content}` === solution) ?? [];
  if (copy !== undefined) {
    return `The site would still have the solution, as ${quote(copy)}. Run, import and link it nowhere else.`;
  }

  const started = namedFiles({ ...lesson, scenarios: runs }).map((file) => ({ file }));
  const { texts: given } = modules.codeOf({ stages: [started] }, undefined);
  const part = Object.keys(sources).find(
    (path) => languageOfFile(path) && !path.includes('node_modules/') && !given.has(path),
  );
  if (part === undefined) return undefined;
  return `Only the solution imports ${quote(part)}, which would be published. Move its code into the solution or, if answers may use it, import it from the broken file too.`;
}
