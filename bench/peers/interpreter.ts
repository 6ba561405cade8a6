// A worker that steps through an ES5 program with JS-Interpreter, and notes each statement.

interface Interpreter {
  step(): boolean;
  getStateStack(): { node: { type: string; start: number }; noted?: true }[];
  /** That of the last expression. */
  value: unknown;
}

declare function importScripts(url: string): void;
declare const JSInterpreter: new (source: string) => Interpreter;

importScripts('../node_modules/js-interpreter/lib/js-interpreter.min.js');

onmessage = ({ data: source }) => {
  const interpreter = new JSInterpreter(source);
  const steps: number[] = [];
  while (interpreter.step()) {
    const state = interpreter.getStateStack().at(-1)!;
    if (state.noted) continue;
    state.noted = true;
    if (/Statement|Declaration/.test(state.node.type)) steps.push(state.node.start);
  }
  const packed = Uint32Array.from(steps);
  postMessage({ steps: packed, output: String(interpreter.value) }, { transfer: [packed.buffer] });
};
