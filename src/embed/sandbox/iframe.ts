// The sandboxed iframe, and connections to the one worker that it runs at a time.

import type { Connection, Loss } from '../../../workers/protocol.ts';
import { EngineError } from '../../trace/problem.ts';
import { sandboxUrls, type SandboxKind } from '../engines/engine-urls.ts';
import { blockedBy, watchPolicyOf, whySilent } from './blocked.ts';
import type { SandboxAnswer } from './page.ts';

/** An iframe also reports `load` when it was blocked or not found. Then it never answers. */
const ANSWER_TIME = 3000;

export interface SandboxIframe {
  /** Starts a worker from the script, and ends the connection before it. */
  connect(script: Blob): Promise<Connection>;
  disconnect(): void;
  remove(): void;
}

export function createIframe(parent: Node, kind: SandboxKind): SandboxIframe {
  const url = sandboxUrls(kind).page;
  const iframe = document.createElement('iframe');
  iframe.setAttribute('sandbox', 'allow-scripts');
  iframe.hidden = true;
  iframe.src = url;
  watchPolicyOf(parent.ownerDocument!);
  /** An iframe that is moved in the page gets a new window and loads again, without its worker. */
  let loadedWindow: Window | null | undefined;
  let loading = Promise.withResolvers<void>();
  let removal = Promise.withResolvers<never>();
  let endCurrent: ((loss: Loss) => void) | undefined;

  iframe.addEventListener('load', () => {
    loadedWindow = iframe.contentWindow;
    endCurrent?.('worker_moved');
    loading.resolve();
    loading = Promise.withResolvers();
  });

  function hasLoaded(): boolean {
    return iframe.contentWindow !== null && iframe.contentWindow === loadedWindow;
  }

  /** An opaque origin has no name to address. */
  function post(script: Blob | null, ports: MessagePort[] = []): void {
    iframe.contentWindow?.postMessage(script, '*', ports);
  }

  function disconnect(): void {
    endCurrent?.('worker_ended');
  }

  function remove(): void {
    disconnect();
    iframe.remove();
    // An iframe that is removed never loads, and the figure's later runs wait for this one.
    removal.promise.catch(() => {});
    removal.reject(new EngineError('closed', 'The sandbox was closed.'));
    removal = Promise.withResolvers();
  }

  async function connect(script: Blob): Promise<Connection> {
    if (!iframe.parentNode) parent.appendChild(iframe);
    if (!hasLoaded()) await Promise.race([loading.promise, removal.promise]);
    disconnect();
    const { port1, port2 } = new MessageChannel();
    const lost = Promise.withResolvers<Loss>();
    function end(loss: Loss): void {
      if (endCurrent !== end) return;
      endCurrent = undefined;
      post(null);
      port1.close();
      lost.resolve(loss);
    }
    endCurrent = end;
    post(script, [port2]);
    const connection = { port: port1, lost: lost.promise, close: () => end('worker_ended') };
    const answer = await new Promise<SandboxAnswer | 'none' | Loss>((resolve) => {
      const patience = setTimeout(() => hasLoaded() && resolve('none'), ANSWER_TIME);
      port1.onmessage = ({ data }) => (data === 'loaded' ? clearTimeout(patience) : resolve(data));
      void lost.promise.then(resolve);
    });
    if (answer !== 'none' && answer !== 'blocked') return connection;
    remove();
    throw answer === 'none' ? await whySilent(url) : blockedBy('sandbox_policy', url);
  }

  parent.appendChild(iframe);
  return { connect, disconnect, remove };
}
