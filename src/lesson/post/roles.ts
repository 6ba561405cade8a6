// Which of a program's files is its entry, its setup, its recovery and its rule.

import type { Words } from '../../trace/words.ts';
import { extensionOf, languageOfFile } from '../file-kinds.ts';
import { ROLES, statedRole, withoutNameLine, type Role } from './blocks.ts';

/** Each file's text by its path, in the order of the blocks. */
export type Files = Map<string, string>;

/** The path that plays each role. */
export type Cast = Partial<Record<Role, string>>;

function roleInName(path: string): Role | undefined {
  return languageOfFile(path) && ROLES.find((role) => path === `${role}.${extensionOf(path)}`);
}

function imports(text: string, role: Role): boolean {
  const inJavaScript = `(from|import|require)[\\s(]*['"](\\.\\.?/)+${role}(\\.\\w+)?['"]`;
  const inPython = `^[ \\t]*(from|import) +${role}\\b(?! +from)`;
  return new RegExp(`${inJavaScript}|${inPython}`, 'm').test(text);
}

/** A `recover.js` that the program itself imports is a module like any other. */
export function castOf(files: Files): Cast {
  const isAside = (path: string): boolean => (roleInName(path) ?? 'main') !== 'main';
  const programs = [...files.keys()].filter((path) => languageOfFile(path));
  const own = programs.filter((path) => !isAside(path));
  const cast: Cast = {};
  for (const path of programs) {
    const role = roleInName(path);
    if (!role) continue;
    const isStated = role === 'setup' || statedRole(files.get(path)!) === role;
    const isModule = own.some((other) => other !== path && imports(files.get(other)!, role));
    if (isStated || (own.length > 0 && !isModule)) cast[role] = path;
  }
  cast.main ??= own.at(-1) ?? programs.findLast((path) => !Object.values(cast).includes(path));
  return cast;
}

/** The comment that opens the rule's file, below its name. */
export function titleOfRule(text: string): Words {
  const comment = /^\s*(?:\/\/|#):?[ \t]*(\S.*)/.exec(withoutNameLine(text))?.[1].trim();
  return comment ?? { en: 'No complaint from `rule`', zh: '`rule` 没有异议' };
}
