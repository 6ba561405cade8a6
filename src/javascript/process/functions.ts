// `Function` and its kin. The real ones would give code the host's own globals, and the real disk.

/** Compiles the text of a function expression for the process that is running. */
export type MakeFunction = (source: string) => unknown;

let make: MakeFunction | undefined;

/** As under a Content-Security-Policy, which packages test for. */
export function noCodeFromText(name: string): never {
  throw new EvalError(`${name} is not available on the simulated machine.`);
}

function tamed(real: FunctionConstructor, keyword: string): FunctionConstructor {
  function create(args: unknown[]): object {
    const source = `${keyword} anonymous(${args.slice(0, -1)}\n) {\n${args.at(-1) ?? ''}\n}`;
    return (make ? make(source) : noCodeFromText('Function')) as object;
  }
  return new Proxy(real, {
    apply: (_, __, args) => create(args),
    construct: (_, args, { prototype }) => Object.setPrototypeOf(create(args), prototype),
    // That of the other three is the real `Function`.
    getPrototypeOf: () => (real === Function ? Function.prototype : TamedFunction),
  });
}

const KINDS = Object.entries({
  function: function () {},
  'async function': async function () {},
  'function*': function* () {},
  'async function*': async function* () {},
}).map(([keyword, sample]) => {
  const real = sample.constructor as FunctionConstructor;
  return { real, tamed: tamed(real, keyword) };
});

export const TamedFunction: FunctionConstructor = KINDS[0].tamed;

function install(which: 'real' | 'tamed'): void {
  for (const kind of KINDS) {
    Object.defineProperty(kind.real.prototype, 'constructor', { value: kind[which] });
  }
}

/** Until the returned function is called, a function's `constructor` is one of the tamed ones. */
export function tameFunctions(forProcess: MakeFunction): () => void {
  make = forProcess;
  install('tamed');
  return () => {
    make = undefined;
    install('real');
  };
}
