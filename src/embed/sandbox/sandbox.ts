// Engines for code that nobody vouches for. They run in the sandboxed iframe.

import { is, unknown, type GenericSchema } from 'valibot';
import type { Sandboxed, Texts } from '../../../workers/protocol.ts';
import type { Sandbox } from '../../figure/api.ts';
import { once } from '../../trace/once.ts';
import { hasPython } from '../../python/files.ts';
import type { Engine } from '../../trace/engine.ts';
import { EngineError, PROGRAM_CODES, toProblem } from '../../trace/problem.ts';
import { createEngineClient, errorOf } from '../engines/engine-client.ts';
import type { SandboxKind } from '../engines/engine-urls.ts';
import { lateEngine } from '../engines/late-engine.ts';
import { builtinFile, engineScript, interpreter } from './downloads.ts';
import { createIframe } from './iframe.ts';
import { withProgress } from './progress.ts';
import * as replies from './replies.ts';

/** A sandbox may report only these. With any other, it could fake a failure of the page itself. */
const ENGINE_CODES = [...PROGRAM_CODES, 'sandbox'];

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

function checkedEngine(engine: Engine): Engine {
  return {
    prepare: async () => void (await checked(unknown(), engine.prepare!())),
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

/** `sources` are by path. */
export function kindOf(sources: object): SandboxKind {
  return hasPython(sources) ? 'python' : 'javascript';
}

/**
 * Its downloads start at once. `original` is the lesson's sources, by path, whose language is that
 * of any edit too.
 */
export function createSandbox(root: ShadowRoot, original: object): Sandbox {
  const kind = kindOf(original);
  const iframe = createIframe(root, kind);
  let latest: Texts | undefined;

  function download(): Promise<[Blob, Sandboxed['interpreter']]> {
    return Promise.all([engineScript(kind), kind === 'python' ? interpreter() : undefined]);
  }

  function stop(): void {
    latest = undefined;
    iframe.disconnect();
  }

  async function start(sources: Texts): Promise<Engine> {
    const [script, interpreter] = await download();
    const engineFor = createEngineClient<Sandboxed>(() => {
      if (latest === sources) return iframe.connect(script);
      throw new EngineError('internal', 'The code has changed since this run.');
    }, builtinFile);
    const engine = checkedEngine(engineFor({ sources, interpreter }));
    await engine.prepare!();
    return engine;
  }

  download().catch(() => {});
  return {
    engineFor(sources) {
      stop();
      latest = sources;
      const started = once(() => start(sources));
      if (kind === 'javascript') return lateEngine(started);
      return lateEngine(started, (starting, signal) => withProgress(root, starting, signal));
    },
    close() {
      stop();
      iframe.remove();
    },
  };
}
