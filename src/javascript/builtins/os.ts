// node:os, for a small Linux machine.

/** Names in the order of their numbers, from 1. */
function numbered(prefix: string, names: string): Record<string, number> {
  return Object.fromEntries(names.split(' ').map((name, index) => [prefix + name, index + 1]));
}

const SIGNALS =
  'HUP INT QUIT ILL TRAP ABRT BUS FPE KILL USR1 SEGV USR2 PIPE ALRM TERM STKFLT CHLD CONT STOP ' +
  'TSTP TTIN TTOU URG XCPU XFSZ VTALRM PROF WINCH IO PWR SYS';
const ERRORS =
  'PERM NOENT SRCH INTR IO NXIO 2BIG NOEXEC BADF CHILD AGAIN NOMEM ACCES FAULT NOTBLK BUSY EXIST ' +
  'XDEV NODEV NOTDIR ISDIR INVAL NFILE MFILE NOTTY TXTBSY FBIG NOSPC SPIPE ROFS MLINK PIPE DOM ' +
  'RANGE DEADLK NAMETOOLONG NOLCK NOSYS NOTEMPTY LOOP';
const MEMORY = 2 ** 32;

const homedir = (): string => process.env.HOME ?? '/root';

export default {
  EOL: '\n',
  devNull: '/dev/null',
  constants: { signals: numbered('SIG', SIGNALS), errno: numbered('E', ERRORS) },
  hostname: () => 'stepboard',
  platform: () => process.platform,
  arch: () => process.arch,
  machine: () => 'x86_64',
  type: () => 'Linux',
  release: () => '6.1.0',
  endianness: () => 'LE',
  homedir,
  tmpdir: () => process.env.TMPDIR ?? '/tmp',
  userInfo: () => ({
    uid: process.getuid!(),
    gid: process.getgid!(),
    username: 'root',
    homedir: homedir(),
    shell: '/bin/sh',
  }),
  availableParallelism: () => 1,
  cpus: () => [
    { model: 'simulated', speed: 0, times: { user: 0, nice: 0, sys: 0, idle: 0, irq: 0 } },
  ],
  loadavg: () => [0, 0, 0],
  totalmem: () => MEMORY,
  freemem: () => MEMORY,
  uptime: () => process.uptime(),
  networkInterfaces: () => ({}),
};
