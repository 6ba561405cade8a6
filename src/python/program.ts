// A Python program's files and what has been compiled of them. It outlives its processes.

import { posix } from 'node:path';
import type { Identity } from '../machine/protocol.ts';
import { checkSize } from '../trace/source-size.ts';
import type { Steps } from '../trace/trace.ts';
import { filesOf, isPython, type Files } from './files.ts';
import type { HeadStart } from './head-start.ts';
import { locationOf, pathOf, readOnly, remembered, SITE_PACKAGES } from './library.ts';
import { pathFileOf, rootsOf } from './search-path.ts';
import type { Volume } from './seam/system.ts';
import { LIBRARY } from './seam/volumes.ts';

export type Tables = Pick<Steps, 'functions' | 'sites'>;

/** What is installed in an environment. */
export interface Packages extends Files {
  /** Folders of the program that it imports from too, as after `pip install --editable`. */
  roots: string[];
}

export interface Program {
  library: Volume;
  tables: Tables;
  /** By location: what bridge/program.py has made of each module. */
  compiled: Map<string, Uint8Array>;
  /** By job. */
  headStarts: Map<string, HeadStart>;
  /** What compiling the module at this location needs to know. Null if there is none. */
  about(location: string): object | null;
  /** What a process needs to start: a `Job` of bridge/main.py. */
  jobOf(identity: Identity): object;
}

/** An import sees only modules and the folders that could hold them. */
function modulesIn(files: Files): Files {
  return {
    read: (path) => (isPython(path) ? files.read(path) : undefined),
    list: (folder) =>
      files.list(folder)?.filter(([name, kind]) => kind === 'folder' || isPython(name)),
  };
}

/** `own` are the interpreter's files, from `/lib`. */
export function createProgram(own: Files, files: Files, packages?: Packages): Program {
  const modules = modulesIn(files);
  const tables: Tables = { functions: [], sites: [] };

  function place(location: string): [Files, string] {
    if (!location.startsWith(LIBRARY)) return [modules, pathOf(location)];
    const inPackages = posix.relative(SITE_PACKAGES, location) || '.';
    if (inPackages.startsWith('..')) return [own, posix.relative('/lib', location)];
    return [packages ?? filesOf({}), inPackages];
  }

  const rootsFor = remembered((entry) => {
    const listed = files.read(pathFileOf(entry));
    return rootsOf(entry, typeof listed === 'object' ? new TextDecoder().decode(listed) : listed);
  });
  const namesIn = remembered((folder) =>
    (modules.list(folder) ?? []).filter(([name]) => isPython(name)).map(([name]) => name),
  );

  return {
    library: readOnly(place),
    tables,
    compiled: new Map(),
    headStarts: new Map(),
    about(location) {
      const [holder, path] = place(location);
      const source = holder.read(path);
      if (source === undefined) return null;
      const isText = typeof source === 'string';
      if (holder !== modules) return { isText };
      checkSize(path, (isText ? new TextEncoder().encode(source) : source).length);
      return { isText, path, fn: tables.functions.length, site: tables.sites.length };
    },
    jobOf({ pid, file, args, env = {}, cwd = '.' }) {
      const [home, ...roots] = rootsFor(file);
      const named = (env.PYTHONPATH ?? '').split(':').filter(Boolean);
      const given = named.map((one) => (one.startsWith('/') ? pathOf(one) : posix.join(cwd, one)));
      return {
        pid,
        env,
        argv: [cwd === '.' ? file : posix.relative(locationOf(cwd), locationOf(file)), ...args],
        location: locationOf(file),
        before: [home, ...given, ...roots].map(locationOf),
        after: packages ? [SITE_PACKAGES, ...packages.roots.map(locationOf)] : [],
        beside: namesIn(home),
      };
    },
  };
}
