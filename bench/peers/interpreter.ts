// A worker that steps through an ES5 program with JS-Interpreter, and notes each statement.

export {};

interface Interpreter {
  step(): boolean;
  getStateStack(): { node: { type: string; start: number }; noted?: true }[];
  /** That of the last expression. */
  value: unknown;
}

const LIBRARY = '../node_modules/js-interpreter/lib/js-interpreter.min.js';
const loading = import(LIBRARY);

async function run(source: string): Promise<void> {
  await loading;
  const interpreter: Interpreter = new (Reflect.get(self, 'JSInterpreter'))(source);
  const steps: number[] = [];
  while (interpreter.step()) {
    const state = interpreter.getStateStack().at(-1)!;
    if (state.noted) continue;
    state.noted = true;
    if (/Statement|Declaration/.test(state.node.type)) steps.push(state.node.start);
  }
  const packed = Uint32Array.from(steps);
  postMessage({ steps: packed, output: String(interpreter.value) }, { transfer: [packed.buffer] });
}

onmessage = ({ data }) => run(data).catch(reportError);
