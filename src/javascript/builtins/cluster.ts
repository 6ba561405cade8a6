// node:cluster, as a process that is part of none sees it.

export default { isPrimary: true, isMaster: true, isWorker: false, worker: undefined, workers: {} };
