// Engines for code that nobody vouches for. They run in the sandboxed iframe.

import { is, type GenericSchema } from 'valibot';
import type { Sources } from '../../../workers/protocol.ts';
import type { Sandbox } from '../../figure/api.ts';
import { EngineError, toProblem } from '../../trace/problem.ts';
import { createEngineClient, errorOf } from '../engine-client.ts';
import { sandboxUrl } from '../engine-urls.ts';
import { createIframe } from './iframe.ts';
import * as replies from './replies.ts';

/** Other codes would pass for a failure of the course's own worker. */
const ENGINE_CODES = ['syntax', 'refused', 'setup', 'bad_plan', 'limit', 'mismatch', 'sandbox'];

function forged(): EngineError {
  return new EngineError('internal', 'The sandbox gave an answer that is not a valid run.');
}

async function checked<T>(schema: GenericSchema<T>, reply: Promise<unknown>): Promise<T> {
  const value = await reply.catch((thrown: unknown) => {
    const problem = toProblem(thrown);
    if (!is(replies.problem, problem)) throw forged();
    throw errorOf({ ...problem, code: ENGINE_CODES.find((code) => code === problem.code) });
  });
  if (!is(schema, value)) throw forged();
  return value;
}

export function createSandbox(parent: Node): Sandbox {
  const iframe = createIframe(parent, sandboxUrl);
  let latest: Sources | undefined;

  function stop(): void {
    latest = undefined;
    iframe.disconnect();
  }

  return {
    engineFor(sources) {
      stop();
      latest = sources;
      const engine = createEngineClient<Sources>(() => {
        if (latest === sources) return iframe.connect();
        throw new EngineError('internal', 'The code has changed since this run.');
      })(sources);
      return {
        record: (...request) => checked(replies.recording, engine.record(...request)),
        capture: (spec, request) => checked(replies.page, engine.capture(spec, request)),
        explore(spec, options, onProgress, signal) {
          const report = (progress: unknown): void => {
            if (is(replies.progress, progress)) onProgress(progress);
          };
          return checked(replies.search, engine.explore(spec, options, report, signal));
        },
      };
    },
    close() {
      stop();
      iframe.remove();
    },
  };
}
