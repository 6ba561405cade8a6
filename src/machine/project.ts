// A project as the machine takes it from a spec, and as a rule sees it through an outcome.

import { Buffer } from 'node:buffer';
import { posix } from 'node:path';
import type { Outcome } from '../trace/outcome.ts';
import { EngineError } from '../trace/problem.ts';
import type { Project, ProjectCopy } from '../trace/project.ts';

function notCopied(path: string): never {
  const message = `This page does not have the project's ${path}. It has only what its recorded runs read.`;
  throw new EngineError('refused', message);
}

const numbers = new WeakMap<Project, number>();
let count = 0;

/** Equal, as JSON, for the same project. A copy comes anew with each message. */
export function keyOfProject(given: Project | ProjectCopy): unknown {
  if (!('find' in given)) return given;
  if (!numbers.has(given)) numbers.set(given, ++count);
  return [numbers.get(given), given.shown?.().length];
}

/** What a copy does not know is refused, since to call it missing could be untrue. */
export function opened(given: Project | ProjectCopy): Project {
  if ('find' in given) return given;
  const entries = new Map(Object.entries(given.entries));
  const lists = new Map(Object.entries(given.lists));
  const contents = new Map(Object.entries(given.contents));
  const project: Project = {
    cwd: given.cwd,
    shown: () => given.shown,
    find(path) {
      if (entries.has(path)) return entries.get(path);
      const folder = posix.dirname(path);
      if (folder !== '.' && project.find(folder)?.kind !== 'folder') return undefined;
      return project.list(folder).includes(posix.basename(path)) ? notCopied(path) : undefined;
    },
    list: (folder) => lists.get(folder) ?? notCopied(folder),
    read: (file) => Buffer.from(contents.get(file) ?? notCopied(file), 'base64'),
  };
  return project;
}

/** A figure's outcome as a command would have it: what changed, by its path from the working folder. */
function asOutsideFigure(outcome: Outcome, project: Project, shown: string[]): Outcome {
  const moved = (path: string): string => posix.relative(`/top/${project.cwd}`, `/top/${path}`);
  const isAsItWas = (path: string): boolean => {
    const [text, base64] = [outcome.files[path], outcome.bytes[path]];
    const now = Object.hasOwn(outcome.bytes, path)
      ? Buffer.from(base64, 'base64')
      : Buffer.from(text);
    return shown.includes(path) && now.equals(Buffer.from(project.read(path)));
  };
  const changed = new Set(Object.keys(outcome.files).filter((path) => !isAsItWas(path)));
  const only = (all: Record<string, string>, paths: Iterable<string>): Record<string, string> =>
    Object.fromEntries(
      [...paths].filter((path) => Object.hasOwn(all, path)).map((path) => [moved(path), all[path]]),
    );
  return {
    ...outcome,
    files: only(outcome.files, changed),
    bytes: only(outcome.bytes, changed),
    links: only(outcome.links, Object.keys(outcome.links)),
    folders: outcome.folders.map(moved),
    removed: outcome.removed?.map(moved),
  };
}

/** The path that the disk has for one that a rule has asked about. */
export function pathOnDisk(path: string, given?: Project | ProjectCopy): string {
  return given?.shown ? posix.join(given.cwd, path) : path;
}

/** An outcome lists only what changed. In this one, a path also gives a file that did not. */
export function readingThrough(found: Outcome, given?: Project | ProjectCopy): Outcome {
  if (!given) return found;
  const project = opened(given);
  const outcome = project.shown ? asOutsideFigure(found, project, project.shown()) : found;
  const { files, links, folders, removed = [] } = outcome;

  function unchanged(path: string): Buffer | undefined {
    const isListed = Object.hasOwn(files, path) || Object.hasOwn(links, path);
    if (isListed || folders.includes(path) || removed.includes(path)) return undefined;
    if (posix.normalize(path) !== path || posix.isAbsolute(path)) return undefined;
    const inside = posix.join(project.cwd, path);
    const isFile = !inside.startsWith('../') && project.find(inside)?.kind === 'file';
    return isFile ? Buffer.from(project.read(inside)) : undefined;
  }

  function over(
    listed: Record<string, string>,
    show: (bytes: Buffer) => string | undefined,
  ): Record<string, string> {
    function get(_: unknown, path: string | symbol): unknown {
      if (path in listed || typeof path === 'symbol') return Reflect.get(listed, path);
      const bytes = unchanged(path);
      return bytes && show(bytes);
    }
    return new Proxy<Record<string, string>>(listed, {
      get,
      has: (_, path) => get(_, path) !== undefined,
    });
  }

  const isText = (bytes: Buffer): boolean => Buffer.from(bytes.toString()).equals(bytes);
  return {
    ...outcome,
    files: over(files, (bytes) => bytes.toString()),
    bytes: over(outcome.bytes, (bytes) => (isText(bytes) ? undefined : bytes.toString('base64'))),
  };
}
