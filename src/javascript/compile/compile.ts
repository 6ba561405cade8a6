// TypeScript or JavaScript in, a module factory with probes out.

import { analyze } from 'eslint-scope';
import type { Program as Tree } from 'estree';
import MagicString from 'magic-string';
import type { ModuleInfo } from '../program.ts';
import { inBody } from './functions.ts';
import { visitModule, type Links } from './links.ts';
import { parse, syntaxError, type Parsed } from './parse.ts';
import { refuseNamespaces } from './typescript.ts';
import {
  catchClause,
  LINKER,
  namesWith,
  prefixFor,
  PROBES,
  type Body,
  type Names,
  type Unit,
} from './unit.ts';
import { visit } from './visit.ts';

export interface CompiledModule extends ModuleInfo {
  /** The source of its `factory`: an expression that needs strict mode. */
  code: string;
}

/** Throws `syntax`, or `limit` for a source over 1 MB. `compileProgram` resolves its imports. */
export function compile(path: string, source: string): CompiledModule {
  const parsed = parse(path, source);
  try {
    const unit = unitOf(path, parsed);
    refuseNamespaces(unit);
    for (const { start, end } of unit.comments) {
      // A comment that holds a line break can end a statement.
      const breaksLine = /[\n\u2028\u2029]/.test(unit.code.slice(start, end));
      unit.output.update(start, end, breaksLine ? '\n' : ' ');
    }
    let links!: Links;
    const opening = inBody(unit, unit.tree, '', () => (links = visitModule(unit)));
    return { ...unit.info, code: factoryOf(unit, links, opening) };
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    throw syntaxError(path, 1, 'The code is nested too deeply to compile');
  }
}

function unitOf(path: string, parsed: Parsed): Unit {
  const options = { ecmaVersion: 2025, sourceType: 'module', ignoreEval: true } as const;
  const scopes = analyze(parsed.tree as Tree, options);
  const references = scopes.scopes.flatMap((scope) => scope.references);
  const prefix = prefixFor(parsed.code);
  const unit: Unit = {
    ...parsed,
    path,
    output: new MagicString(parsed.code),
    info: {
      requests: [],
      imports: [],
      exports: [],
      stars: [],
      functions: [],
      sites: [],
      scopes: [],
    },
    names: namesWith(prefix),
    scopes,
    references: new Map(references.map((reference) => [reference.identifier, reference])),
    deadUntil: new Map(),
    // `inBody` sets it before anything is visited.
    body: undefined as unknown as Body,
    visit: (node, name) => visit(unit, node, name),
  };
  if (prefix !== '$') unit.info.prefix = prefix;
  return unit;
}

function factoryOf(unit: Unit, { imported, exported, hoisted }: Links, opening = ''): string {
  const { link, evaluate, frame, begin, finish } = unit.names;
  const [keyword, wait] = unit.info.awaits
    ? ['async function', `${evaluate}()`]
    : ['function*', 'yield'];
  const parameters = [PROBES, LINKER].map(
    (members) =>
      `{${Object.keys(members).map((key) => `${key}:${unit.names[key as keyof Names]}`)}}`,
  );
  const getters = exported.map((name) => `()=>${name}`);
  return (
    `${keyword}(${parameters}){let ${frame}=0;try{` +
    `const[${imported.map((name) => unit.names.imported + name)}]=${link}(${getters});${hoisted}${wait};${frame}=${begin}();${opening}` +
    `${unit.output}\n}${catchClause(unit)}finally{${finish}(${frame})}}`
  );
}
