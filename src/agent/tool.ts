// What a tool is, and the check on the input that a model gives it.

import { quote } from '../tasks/errors.ts';
import type { ToolSpec } from './messages.ts';

export interface Parameter {
  kind: 'text' | 'list';
  description: string;
  optional?: boolean;
}

export type Input = Record<string, unknown>;

export interface Tool {
  name: string;
  description: string;
  parameters: Record<string, Parameter>;
  /** Gets input that fits the parameters. To refuse, it throws. */
  run(input: Input): Promise<string>;
}

export function text(description: string): Parameter {
  return { kind: 'text', description };
}

export function list(description: string): Parameter {
  return { kind: 'list', description };
}

export function optional(parameter: Parameter): Parameter {
  return { ...parameter, optional: true };
}

const SCHEMAS = {
  text: { type: 'string' },
  list: { type: 'array', items: { type: 'string' } },
};

export function specOf(tool: Tool): ToolSpec {
  const properties: Record<string, object> = {};
  const required: string[] = [];
  for (const [name, parameter] of Object.entries(tool.parameters)) {
    const { kind, description } = parameter;
    properties[name] = { ...SCHEMAS[kind], description };
    if (!parameter.optional) required.push(name);
  }
  return {
    name: tool.name,
    description: tool.description,
    input_schema: {
      type: 'object',
      properties,
      required,
      additionalProperties: false,
    },
  };
}

/** A schema only tells the model what to send. This enforces it. */
export function checkInput(tool: Tool, given: unknown): Input {
  if (!isInput(given)) {
    throw new Error(`The input is ${quote(given)}, not an object.`);
  }
  for (const name of Object.keys(given)) {
    if (Object.hasOwn(tool.parameters, name)) continue;
    throw new Error(`${tool.name} takes no argument ${quote(name)}.`);
  }
  const input: Input = {};
  for (const [name, parameter] of Object.entries(tool.parameters)) {
    const value = given[name];
    if (value === undefined) {
      if (parameter.optional) continue;
      throw new Error(`${tool.name} needs the argument "${name}".`);
    }
    const read = parameter.kind === 'text' ? readText : readList;
    input[name] = read(name, value);
  }
  return input;
}

function isInput(value: unknown): value is Input {
  return typeof value === 'object' && !!value && !Array.isArray(value);
}

function readText(name: string, value: unknown): string {
  if (typeof value === 'string') return value;
  throw new Error(`"${name}" is ${quote(value)}, not text.`);
}

/** Models often send a list as JSON text, so that is taken too. */
function readList(name: string, value: unknown): string[] {
  const items = typeof value === 'string' ? fromJson(value) : value;
  if (!Array.isArray(items)) {
    throw new Error(`"${name}" is ${quote(value)}, not a list.`);
  }
  return items.map((item, at) => readText(`${name}[${at}]`, item));
}

function fromJson(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    return undefined;
  }
}
