// Engines for code that nobody vouches for. They run in the sandboxed iframe.

import { is, type GenericSchema } from 'valibot';
import type { Sandboxed, Sources } from '../../../workers/protocol.ts';
import type { Sandbox } from '../../figure/api.ts';
import { hasPython } from '../../python/files.ts';
import type { Engine } from '../../trace/engine.ts';
import { EngineError, PROGRAM_CODES, toProblem } from '../../trace/problem.ts';
import { createEngineClient, errorOf } from '../engine-client.ts';
import { lateEngine } from '../late-engine.ts';
import { NoEngineScript } from './engine-script.ts';
import { createIframe } from './iframe.ts';
import { withInterpreter } from './interpreter.ts';
import * as replies from './replies.ts';

/** Other codes would pass for a failure of the course's own worker. */
const ENGINE_CODES = [...PROGRAM_CODES, 'sandbox'];

function forged(): EngineError {
  return new EngineError('internal', 'The sandbox gave an answer that is not a valid run.');
}

async function checked<T>(schema: GenericSchema<T>, reply: Promise<unknown>): Promise<T> {
  const value = await reply.catch((thrown: unknown) => {
    if (thrown instanceof NoEngineScript) throw thrown;
    const problem = toProblem(thrown);
    if (!is(replies.problem, problem)) throw forged();
    throw errorOf({ ...problem, code: ENGINE_CODES.find((code) => code === problem.code) });
  });
  if (!is(schema, value)) throw forged();
  return value;
}

/** `original` is the lesson's sources, by path, whose language is that of any edit too. */
export function createSandbox(root: ShadowRoot, original: object): Sandbox {
  const isPython = hasPython(original);
  const iframe = createIframe(root, isPython ? 'python' : 'javascript');
  let latest: Sources | undefined;

  function stop(): void {
    latest = undefined;
    iframe.disconnect();
  }

  function uncheckedEngine(program: Sandboxed): Engine {
    return createEngineClient<Sandboxed>(() => {
      if (latest === program.sources) return iframe.connect();
      throw new EngineError('internal', 'The code has changed since this run.');
    })(program);
  }

  function checkedEngine(engine: Engine): Engine {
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
  }

  function pythonEngine(sources: Sources): Promise<Engine> {
    return withInterpreter(root, async (interpreter) => {
      const engine = uncheckedEngine({ sources, interpreter });
      // A run of nothing is over once the interpreter has started. The next job meets any fault.
      await engine.record({ stages: [] }, []).catch(() => {});
      return engine;
    });
  }

  return {
    engineFor(sources) {
      stop();
      latest = sources;
      return checkedEngine(
        isPython ? lateEngine(() => pythonEngine(sources)) : uncheckedEngine({ sources }),
      );
    },
    close() {
      stop();
      iframe.remove();
    },
  };
}
