// fs.cp, made of the operations of node:fs. It takes several calls for every file.

import { posix } from 'node:path';
import type { Status } from '../../../machine/disk/calls.ts';
import type { COPY_TOOLS } from '../../fs/copy.ts';
import type { Routine } from '../../fs/routine.ts';

/** One name that `cp` copies, and what is at each end. */
interface Copy {
  from: string;
  to: string;
  source: Status;
  target?: Status;
  options: Record<string, unknown> & { cwd: string };
}

function cpWith(
  tools: typeof COPY_TOOLS,
): (from: string, to: string, options: Copy['options']) => Routine<void> {
  const { ask, awaited, unless, mkdir, copyFile, ownSystemError, STATUS } = tools;

  function refuse(code: string, message: string, path: string): never {
    throw ownSystemError(code, `${message} ${path}`, { syscall: 'cp', path });
  }

  function check({ from, to, source, target, options }: Copy): void {
    const isFolder = source.kind === 'folder';
    if (target?.ino === source.ino && target) {
      refuse('ERR_FS_CP_EINVAL', 'src and dest cannot be the same:', to);
    }
    if (target && isFolder !== (target.kind === 'folder')) {
      if (isFolder) refuse('ERR_FS_CP_DIR_TO_NON_DIR', 'Cannot overwrite with a directory:', to);
      refuse('ERR_FS_CP_NON_DIR_TO_DIR', 'Cannot overwrite the directory', to);
    }
    const [outer, inner] = [from, to].map((path) => posix.resolve(options.cwd, path));
    if (isFolder && inner.startsWith(`${outer}/`)) {
      refuse('ERR_FS_CP_EINVAL', 'Cannot copy a directory into itself:', to);
    }
    if (isFolder && !options.recursive) {
      const detail = `cp returned EISDIR (${from} is a directory (not copied))`;
      refuse('ERR_FS_EISDIR', `Path is a directory: ${detail}`, from);
    }
  }

  function* cpFile({ from, to, source, target, options }: Copy): Routine<void> {
    if (target && options.force === false) {
      if (options.errorOnExist) refuse('ERR_FS_CP_EEXIST', 'Target already exists:', to);
      return;
    }
    if (target) yield* ask({ op: 'unlink', path: to });
    yield* copyFile(from, to, options.mode);
    if (!options.preserveTimestamps) return;
    const { atimeMs = 0, mtimeMs = 0 } = source.times ?? {};
    yield* ask({ op: 'utimes', path: to, atimeMs, mtimeMs });
  }

  function* cpFolder({ from, to, source, target, options }: Copy): Routine<void> {
    if (!target) yield* mkdir(to);
    for (const [name] of yield* ask({ op: 'readdir', path: from })) {
      yield* cpName(posix.join(from, name), posix.join(to, name), options);
    }
    if (!target) yield* ask({ op: 'chmod', path: to, mode: source.mode });
  }

  function* cpLink({ from, to, target, options }: Copy): Routine<void> {
    const text = yield* ask({ op: 'readlink', path: from });
    const isKept = options.verbatimSymlinks || posix.isAbsolute(text);
    const absolute = posix.resolve(options.cwd, posix.dirname(from), text);
    if (target?.kind === 'link') yield* ask({ op: 'unlink', path: to });
    yield* ask({ op: 'symlink', path: to, target: isKept ? text : absolute });
  }

  function* cpName(
    from: string,
    to: string,
    options: Copy['options'],
    isTop = false,
  ): Routine<void> {
    const { filter, dereference } = options;
    if (typeof filter === 'function' && !(yield* awaited(filter(from, to)))) return;
    const status = { ...STATUS, follow: Boolean(dereference) };
    const source = yield* ask({ ...status, path: from });
    const target = yield* unless('ENOENT', ask({ ...status, path: to }));
    const copy = { from, to, source, target, options };
    check(copy);
    if (isTop && !target) yield* mkdir(posix.dirname(to), { recursive: true });
    yield* { file: cpFile, folder: cpFolder, link: cpLink }[source.kind](copy);
  }

  return (from, to, options) => cpName(from, to, options, true);
}

export default { cpWith };
