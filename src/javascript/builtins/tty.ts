// node:tty. A process's output goes into a pipe.

export default { isatty: () => false };
