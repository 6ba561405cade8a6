// node:readline, for input that is no terminal.

import EventEmitter from 'node:events';
import { StringDecoder } from 'node:string_decoder';

interface Options {
  input: NodeJS.ReadableStream;
  output?: NodeJS.WritableStream;
  signal?: AbortSignal;
}

class Interface extends EventEmitter {
  readonly input: Options['input'];
  readonly output: Options['output'];
  readonly terminal = false;
  closed = false;
  readonly #decoder = new StringDecoder();
  /** The text since the last line break. */
  #rest = '';
  #endedInReturn = false;
  #answer: ((line: string) => void) | undefined;

  constructor({ input, output, signal }: Options) {
    super();
    this.input = input;
    this.output = output;
    const take = (chunk: Buffer | string): void => this.#take(this.#decoder.write(chunk));
    const fail = (error: Error): void => void this.emit('error', error);
    const end = (): void => {
      if (this.#rest) this.emit('line', this.#rest);
      this.close();
    };
    input.on('data', take).on('error', fail).on('end', end).resume();
    this.once('close', () => input.off('data', take).off('error', fail).off('end', end));
    signal?.addEventListener('abort', () => this.close());
  }

  #take(text: string): void {
    // A chunk can end between the two characters of one line break.
    const lines = (this.#endedInReturn ? text.replace(/^\n/, '') : text).split(/\r\n|\r|\n/);
    this.#endedInReturn = text.endsWith('\r');
    lines[0] = this.#rest + lines[0];
    this.#rest = lines.pop()!;
    for (const line of lines) {
      const answer = this.#answer;
      this.#answer = undefined;
      if (answer) answer(line);
      else this.emit('line', line);
    }
  }

  question(query: string, answer: (line: string) => void): void {
    this.output?.write(query);
    this.#answer = answer;
  }

  pause(): this {
    this.input.pause();
    return this;
  }

  resume(): this {
    this.input.resume();
    return this;
  }

  close(): void {
    if (this.closed) return;
    this.pause().closed = true;
    this.emit('close');
  }

  [Symbol.asyncIterator](): AsyncGenerator<string> {
    const events = EventEmitter.on(this, 'line', { close: ['close'] });
    return (async function* () {
      for await (const [line] of events) yield line;
    })();
  }
}

export default {
  Interface,
  createInterface: (first: Options | Options['input'], output?: Options['output']) =>
    new Interface('input' in first ? first : { input: first, output }),
};
