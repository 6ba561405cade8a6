// The one worker that all figures on a page share.

import { BEAT, type Connection, type Loss } from '../../../workers/protocol.ts';
import { workerUrl } from './engine-urls.ts';

export interface PageWorker extends Connection {
  /** Starts the download of a program, without waiting for the engine's. */
  preload(url: string): void;
}

interface TrustedTypes {
  createPolicy<Rules>(name: string, rules: Rules): Rules;
}

/** A page may require Trusted Types. The only URL that this vouches for is that of our own blob. */
const trusted = (globalThis as { trustedTypes?: TrustedTypes }).trustedTypes?.createPolicy(
  'stepboard',
  { createScriptURL: (url: string) => url },
);

let current: PageWorker | undefined;
let holders = 0;

/**
 * A worker cannot start from another origin's URL, but it can from a blob that imports that URL.
 * The port keeps the page's calls until the engine is there to listen.
 */
function bootScript(engine: string): string {
  return (
    `let engine=import(${JSON.stringify(engine)}).catch(()=>{});` +
    'onmessage=({data,ports:[port]})=>{' +
    'if(!port)return import(data).catch(()=>{});' +
    `let beat=setInterval(()=>port.postMessage({notice:"alive"}),${BEAT});` +
    'postMessage("started");' +
    'engine.then(it=>{clearInterval(beat);it?it.start(port):postMessage("download")})}'
  );
}

/** The running worker, or else a new one. */
export function connect(): PageWorker {
  if (current) return current;
  const { port1, port2 } = new MessageChannel();
  const script = URL.createObjectURL(
    new Blob([bootScript(workerUrl)], { type: 'text/javascript' }),
  );
  let worker: Worker | undefined;
  let report: (loss: Loss) => void;

  function end(loss: Loss): void {
    if (current === connection) current = undefined;
    worker?.terminate();
    port1.close();
    URL.revokeObjectURL(script);
    report(loss);
  }

  const connection: PageWorker = {
    port: port1,
    lost: new Promise((resolve) => (report = resolve)),
    close: () => end('worker_ended'),
    preload: (url) => worker?.postMessage(url),
  };
  current = connection;
  try {
    const url = trusted?.createScriptURL(script) ?? script;
    const started = (worker = new Worker(url, { type: 'module', name: 'stepboard' }));
    started.onerror = () => end('worker_blocked');
    // Once it has started, an error is a program's own, and the engine deals with it.
    started.onmessage = ({ data }) => {
      if (data === 'download') return end(data);
      started.onerror = null;
    };
    started.postMessage(null, [port2]);
  } catch {
    end('worker_blocked');
  }
  return connection;
}

/** Keeps the worker alive. Gives the function that releases it, and the last release ends it. */
export function holdWorker(): () => void {
  holders++;
  return () => {
    holders--;
    // A router may put the next page's figures in right after it takes these out.
    setTimeout(() => holders || current?.close());
  };
}
