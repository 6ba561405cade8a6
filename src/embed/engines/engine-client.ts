// Engines that run in a worker, and the watchdog that replaces a worker which has gone silent.

import { releaseProxy, wrap, type Remote } from 'comlink';
import type { Connection, Job, Loss, Notice, Reply, WorkerApi } from '../../../workers/protocol.ts';
import type { Engine } from '../../trace/engine.ts';
import { LIMITS } from '../../trace/limits.ts';
import type { SearchProgress } from '../../trace/outcome.ts';
import { EngineError, toProblem, type Problem } from '../../trace/problem.ts';

/** Silence is counted in ticks, not by the clock, so a throttled or frozen tab raises no alarm. */
const TICK = 500;
/** A job outlives one worker that died for no known reason, but not a second. */
const ATTEMPTS = 2;
/** How long a worker may be silent while it starts an interpreter, in milliseconds. */
const STARTING = 90_000;

const LOSSES: Record<Exclude<Loss, 'worker_moved'>, string> = {
  worker_blocked: 'The worker was blocked.',
  worker_ended: 'The worker ended unexpectedly.',
  download: 'Could not download the worker.',
};

interface OpenWorker<Origin> {
  connection: Connection;
  api: Remote<WorkerApi<Origin>>;
  silentTicks: number;
  isStarting?: boolean;
  running?: number;
  isLost?: true;
}

interface Pending<Origin> {
  send(worker: OpenWorker<Origin>): void;
  reject(error: Error): void;
  onProgress?(progress: SearchProgress): void;
  attempts: number;
}

export function errorOf({
  code = 'internal',
  message,
  ...about
}: Omit<Problem, 'name'>): EngineError {
  return new EngineError(code, message, about);
}

/**
 * Gives the function that binds an `Engine` to a program. All those engines share one worker.
 * `download` gets the files that a worker lacks and cannot fetch itself.
 */
export function createEngineClient<Origin>(
  connect: () => Connection | Promise<Connection>,
  download?: (file: number) => Promise<string>,
): (program: Origin) => Engine {
  const jobs = new Map<number, Pending<Origin>>();
  let lastId = 0;
  let opening: Promise<OpenWorker<Origin>> | undefined;

  function fail(id: number, error: Error): void {
    jobs.get(id)?.reject(error);
    jobs.delete(id);
  }

  function dispatch(id: number): void {
    (opening ??= open()).then(
      // If the worker was lost meanwhile, this job has already been failed or sent again.
      (worker) => worker.isLost || jobs.get(id)?.send(worker),
      (error: Error) => {
        opening = undefined;
        fail(id, error);
      },
    );
  }

  function replace(worker: OpenWorker<Origin>): void {
    const culprit =
      worker.running !== undefined && jobs.has(worker.running) ? worker.running : undefined;
    for (const [id, job] of jobs) {
      if (id === culprit) {
        const message = `The run took no step for ${LIMITS.stall / 1000} s and was stopped.`;
        fail(id, new EngineError('limit', message, { limit: 'stall' }));
      } else if (culprit === undefined && ++job.attempts > ATTEMPTS) {
        fail(id, new EngineError('worker_ended', LOSSES.worker_ended));
      } else dispatch(id);
    }
  }

  async function supply(file: number, to?: MessagePort): Promise<void> {
    const reply: Reply<string> | undefined = await download?.(file).then(
      (value) => ({ value }),
      (thrown: unknown) => ({ problem: toProblem(thrown) }),
    );
    to?.postMessage(reply);
  }

  async function open(): Promise<OpenWorker<Origin>> {
    const connection = await connect();
    const worker: OpenWorker<Origin> = { connection, api: wrap(connection.port), silentTicks: 0 };
    let replaced = false;
    connection.port.onmessage = ({ data, ports }: MessageEvent<Notice | null>) => {
      worker.silentTicks = 0;
      if (data?.notice === 'lacks') void supply(data.file, ports[0]);
      if (data?.notice === 'starting') worker.isStarting = true;
      if (data?.notice === 'running') worker.running = data.job;
      if (data?.notice === 'progress') jobs.get(data.job)?.onProgress?.(data.progress);
    };
    const watchdog = setInterval(() => {
      worker.silentTicks = jobs.size ? worker.silentTicks + 1 : 0;
      const isStarting = worker.isStarting && worker.running === undefined;
      if (worker.silentTicks * TICK <= (isStarting ? STARTING : LIMITS.stall)) return;
      replaced = true;
      connection.close();
    }, TICK);
    void connection.lost.then((loss) => {
      clearInterval(watchdog);
      worker.isLost = true;
      // Comlink holds a port for as long as its proxy lives, and our listener holds the proxy.
      worker.api[releaseProxy]();
      opening = undefined;
      if (replaced) return replace(worker);
      if (loss === 'worker_moved') return [...jobs.keys()].forEach(dispatch);
      for (const id of jobs.keys()) fail(id, new EngineError(loss, LOSSES[loss]));
    });
    return worker;
  }

  function submit<T>(
    program: Origin,
    call: (api: Remote<WorkerApi<Origin>>, job: Job<Origin>) => Promise<Reply<T>>,
    onProgress?: Pending<Origin>['onProgress'],
  ): Promise<T> {
    const id = ++lastId;
    return new Promise((resolve, reject) => {
      async function send({ api }: OpenWorker<Origin>): Promise<void> {
        try {
          const reply = await call(api, { id, program });
          if ('value' in reply) resolve(reply.value);
          else reject(errorOf(reply.problem));
        } catch (thrown) {
          reject(new EngineError('internal', String(thrown)));
        }
        jobs.delete(id);
      }
      jobs.set(id, { send, reject, onProgress, attempts: 1 });
      dispatch(id);
    });
  }

  /** One run at a time, so that those which a quick reader has left behind are never begun. */
  function recorder(program: Origin): Engine['record'] {
    let last: Promise<unknown> = Promise.resolve();
    return (spec, watch, rule, signal) => {
      const run = last.then(() => {
        if (signal?.aborted) throw new EngineError('cancelled', 'The run is no longer wanted.');
        return submit(program, (api, job) => api.record(job, spec, watch, rule));
      });
      last = run.catch(() => {});
      return run;
    };
  }

  return (program) => ({
    prepare: () => submit(program, (api, job) => api.prepare(job)),
    record: recorder(program),
    capture: (spec, request) => submit(program, (api, job) => api.capture(job, spec, request)),
    explore: (spec, options, onProgress, signal) =>
      submit(
        program,
        (api, job) => {
          const reply = api.explore(job, spec, options);
          const cancel = (): void => void api.cancel(job.id);
          if (signal.aborted) cancel();
          else signal.addEventListener('abort', cancel, { once: true });
          return reply;
        },
        onProgress,
      ),
  });
}
