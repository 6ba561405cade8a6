// node:readline/promises.

import readline, { type ReadLineOptions } from 'node:readline';

export default {
  createInterface(options: ReadLineOptions): object {
    const lines = readline.createInterface(options);
    const ask = lines.question.bind(lines);
    return Object.assign(lines, {
      question: (query: string) => new Promise((resolve) => ask(query, resolve)),
    });
  },
};
