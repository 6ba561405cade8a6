// The sandboxed frame, and connections to the one worker that it runs at a time.

import type { Connection, Loss } from '../../../workers/protocol.ts';
import { EngineError } from '../../trace/problem.ts';

/** A frame also reports `load` when it was blocked or not found. Then it never answers. */
const ANSWER_TIME = 3000;

export interface Frame {
  /** Ends the connection before it. */
  connect(): Promise<Connection>;
  disconnect(): void;
  remove(): void;
}

export function createFrame(parent: Node, url: URL): Frame {
  const frame = document.createElement('iframe');
  frame.setAttribute('sandbox', 'allow-scripts');
  frame.hidden = true;
  let loaded: Promise<unknown> | undefined;
  let abandon: ((error: Error) => void) | undefined;
  let current: Connection | undefined;
  // A frame that is moved in the page loads again, without its worker.
  frame.addEventListener('load', () => current?.close());

  function load(): Promise<unknown> {
    return (loaded ??= new Promise((resolve, reject) => {
      abandon = reject;
      frame.addEventListener('load', resolve, { once: true });
      frame.src = url.href;
      parent.appendChild(frame);
    }));
  }

  /** An opaque origin has no name to address. */
  function post(ports: MessagePort[]): void {
    frame.contentWindow?.postMessage(null, '*', ports);
  }

  function remove(): void {
    current?.close();
    frame.remove();
    // A frame that is removed never loads, and the figure's later runs wait for this one.
    abandon?.(new EngineError('closed', 'The sandbox was closed.'));
    loaded = undefined;
  }

  async function connect(): Promise<Connection> {
    await load();
    current?.close();
    const { port1, port2 } = new MessageChannel();
    let report: (loss: Loss) => void;
    const connection: Connection = {
      port: port1,
      lost: new Promise((resolve) => (report = resolve)),
      close() {
        if (current !== connection) return;
        current = undefined;
        post([]);
        port1.close();
        report('worker_ended');
      },
    };
    current = connection;
    post([port2]);
    return new Promise((resolve, reject) => {
      const patience = setTimeout(() => {
        remove();
        const cause = `${url} did not load. The page's policy must allow it under frame-src.`;
        reject(new EngineError('sandbox', cause));
      }, ANSWER_TIME);
      const settle = (): void => (clearTimeout(patience), resolve(connection));
      port1.onmessage = settle;
      void connection.lost.then(settle);
    });
  }

  load().catch(() => {});
  return { connect, disconnect: () => current?.close(), remove };
}
