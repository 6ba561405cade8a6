// The names that can be imported from the built-in modules that a process makes itself, as in Node.

const words = (text: string): string[] => text.trim().split(/\s+/);

/** Each has a synchronous form too. */
const FS_CALLS = words(`
  access appendFile chmod chown close copyFile cp exists fchmod fchown fdatasync fstat fsync
  ftruncate futimes glob lchmod lchown link lstat lutimes mkdir mkdtemp open opendir read
  readFile readdir readlink readv realpath rename rm rmdir stat statfs symlink truncate unlink
  utimes write writeFile writev`);
const FS_OTHERS = words(`
  Dir Dirent F_OK FileReadStream FileWriteStream R_OK ReadStream Stats W_OK WriteStream X_OK
  constants createReadStream createWriteStream openAsBlob promises unwatchFile watch watchFile`);
const FS_PROMISES = words(`
  access appendFile chmod chown constants copyFile cp glob lchmod lchown link lstat lutimes
  mkdir mkdtemp open opendir readFile readdir readlink realpath rename rm rmdir stat statfs
  symlink truncate unlink utimes watch writeFile`);
const PATH = words(`
  basename delimiter dirname extname format isAbsolute join matchesGlob normalize parse posix
  relative resolve sep toNamespacedPath win32`);
const PROCESS = words(`
  abort allowedNodeEnvironmentFlags arch argv argv0 assert availableMemory binding chdir
  config constrainedMemory cpuUsage cwd debugPort dlopen domain emitWarning env execArgv
  execPath exit exitCode features getActiveResourcesInfo getBuiltinModule getegid geteuid
  getgid getgroups getuid hasUncaughtExceptionCaptureCallback hrtime initgroups kill
  loadEnvFile memoryUsage moduleLoadList nextTick openStdin pid platform ppid reallyExit
  release report resourceUsage setSourceMapsEnabled setUncaughtExceptionCaptureCallback
  setegid seteuid setgid setgroups setuid sourceMapsEnabled stderr stdin stdout title umask
  uptime version versions`);

export const NATIVE_EXPORTS: Record<string, string[] | undefined> = {
  fs: [...FS_CALLS.flatMap((name) => [name, `${name}Sync`]), ...FS_OTHERS],
  'fs/promises': FS_PROMISES,
  path: PATH,
  'path/posix': PATH,
  process: PROCESS,
  'timers/promises': ['scheduler', 'setImmediate', 'setInterval', 'setTimeout'],
};
