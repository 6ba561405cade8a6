// Moves a module's imports and exports out of its code and into its tables.

import type * as Tree from 'acorn';
import type { Imported } from '../program.ts';
import { textOf } from './tree.ts';
import { addStep, wrap, type Unit } from './unit.ts';
import { targetsOf } from './accesses.ts';

export interface Links {
  /** The local name of each of `imports`. */
  imported: string[];
  /** The variable behind each of the module's getters. */
  exported: string[];
  /** Code that must run before any module's body does. */
  hoisted: string;
}

/** Compiles the top level of a module. */
export function visitModule(unit: Unit): Links {
  const { info, output, lineAt, tree } = unit;
  const imports = new Map<string, Imported>();
  const getters = new Map<string, number>();
  const locals: [name: string, local: string][] = [];
  let hoisted = '';

  function request(source: Tree.Literal): number {
    return info.requests.push({ specifier: String(source.value), line: lineAt(source.start) }) - 1;
  }

  function visitImport(node: Tree.ImportDeclaration): void {
    const from = request(node.source);
    for (const one of node.specifiers) {
      const whole = one.type === 'ImportDefaultSpecifier' ? 'default' : null;
      const name = one.type === 'ImportSpecifier' ? textOf(one.imported) : whole;
      imports.set(one.local.name, { request: from, name, line: lineAt(one.start) });
    }
  }

  function passOn(exported: Tree.Identifier | Tree.Literal, from: Imported): void {
    info.exports.push({ name: textOf(exported), from });
  }

  function visitList({ source, specifiers }: Tree.ExportNamedDeclaration): void {
    const from = source ? request(source) : undefined;
    for (const { local, exported, start } of specifiers) {
      if (from === undefined) locals.push([textOf(exported), textOf(local)]);
      else passOn(exported, { request: from, name: textOf(local), line: lineAt(start) });
    }
  }

  function visitAll({ source, exported, start }: Tree.ExportAllDeclaration): void {
    if (exported) passOn(exported, { request: request(source), name: null, line: lineAt(start) });
    else info.stars.push(request(source));
  }

  function visitDeclared(node: Tree.Node, declaration: Tree.Declaration, as?: string): void {
    output.update(node.start, declaration.start, ';');
    const ids = 'id' in declaration ? [declaration.id] : targetsOf(declaration);
    for (const { name } of ids as Tree.Identifier[]) locals.push([as ?? name, name]);
    unit.visit(declaration);
  }

  function visitDefault(node: Tree.ExportDefaultDeclaration): void {
    const { declaration } = node;
    const { defaultExport, rename } = unit.names;
    if (declaration.type.endsWith('Declaration') && 'id' in declaration && declaration.id) {
      return visitDeclared(node, declaration as Tree.Declaration, 'default');
    }
    locals.push(['default', defaultExport]);
    if (declaration.type === 'FunctionDeclaration') {
      const { async, generator, params, body } = declaration;
      const heading = `;${async ? 'async ' : ''}function${generator ? '*' : ''} ${defaultExport}(`;
      output.update(
        node.start,
        params[0]?.start ?? body.start,
        params[0] ? heading : `${heading})`,
      );
      hoisted = `${rename}(${defaultExport},"default");`;
      return unit.visit(declaration, 'default');
    }
    const step = unit.hasProbes ? addStep(unit, node.start, node.end) : '';
    output.update(node.start, declaration.start, `${step};const ${defaultExport}=`);
    if (declaration.type === 'ClassDeclaration') {
      if (declaration.superClass) unit.visit(declaration.superClass);
      unit.visit(declaration.body, 'default');
    } else unit.visit(declaration, 'default');
    // As a property's value, an anonymous function or class gets the name that it would have had.
    wrap(unit, declaration, '{default:', '}.default;');
  }

  for (const node of tree.body) {
    if (node.type === 'ExportDefaultDeclaration') visitDefault(node);
    else if (node.type === 'ExportNamedDeclaration' && node.declaration) {
      visitDeclared(node, node.declaration);
    } else if (/^(Import|Export)/.test(node.type)) {
      if (node.type === 'ImportDeclaration') visitImport(node);
      if (node.type === 'ExportNamedDeclaration') visitList(node);
      if (node.type === 'ExportAllDeclaration') visitAll(node);
      output.update(node.start, node.end, ';');
    } else unit.visit(node);
  }

  for (const [name, local] of locals) {
    const isType = local !== unit.names.defaultExport && !unit.body.own.set.has(local);
    if (isType) continue;
    if (!imports.has(local) && !getters.has(local)) getters.set(local, getters.size);
    info.exports.push({ name, from: imports.get(local) ?? getters.get(local)! });
  }
  info.imports = [...imports.values()];
  return { imported: [...imports.keys()], exported: [...getters.keys()], hoisted };
}
