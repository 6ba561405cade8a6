// node:perf_hooks.

export default { performance };
