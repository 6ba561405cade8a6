// node:worker_threads, as the main thread sees it.

export default {
  isMainThread: true,
  threadId: 0,
  parentPort: null,
  workerData: null,
  resourceLimits: {},
};
