// node:diagnostics_channel. Packages publish on channels in case a tool is listening.

import internal from 'stepboard:internal';

type Subscriber = (message: unknown, name: string | symbol) => void;

class Channel {
  readonly name: string | symbol;
  readonly #subscribers = new Set<Subscriber>();

  constructor(name: string | symbol) {
    this.name = name;
  }

  get hasSubscribers(): boolean {
    return this.#subscribers.size > 0;
  }

  subscribe(subscriber: Subscriber): void {
    this.#subscribers.add(subscriber);
  }

  unsubscribe(subscriber: Subscriber): boolean {
    return this.#subscribers.delete(subscriber);
  }

  publish(message: unknown): void {
    for (const subscriber of this.#subscribers) subscriber(message, this.name);
  }
}

const channels = new Map<string | symbol, Channel>();

function channel(name: string | symbol): Channel {
  if (!channels.has(name)) channels.set(name, new Channel(name));
  return channels.get(name)!;
}

/** Nothing can listen to these, so tracing a function only calls it. */
function tracingChannel(): object {
  const trace = (run: () => unknown, _: unknown, self: unknown, ...args: unknown[]): unknown =>
    Reflect.apply(run, self, args);
  return {
    hasSubscribers: false,
    subscribe: () => internal.refuse('Subscribing to a tracing channel'),
    traceSync: trace,
    tracePromise: trace,
  };
}

export default {
  Channel,
  channel,
  tracingChannel,
  hasSubscribers: (name: string) => channel(name).hasSubscribers,
  subscribe: (name: string, subscriber: Subscriber) => channel(name).subscribe(subscriber),
  unsubscribe: (name: string, subscriber: Subscriber) => channel(name).unsubscribe(subscriber),
};
