// What a host puts together to make an agent.

import type {
  Model,
  Refusal,
  ToolResult,
  ToolUse,
} from './messages.ts';
import type { Input, Tool } from './tool.ts';

export interface Agent {
  model: Model;
  /** The standing instructions, sent with every request. */
  system: string;
  tools: Tool[];
  hooks: Hook[];
}

/** The host's own code, which the loop calls at fixed points. */
export interface Hook {
  onPrompt?(prompt: string): void;
  /** Sees input that has been checked. To refuse, it throws. */
  beforeTool?(name: string, input: Input): void;
  /** Sees every call, also one that was refused. */
  afterTool?(call: ToolUse, result: ToolResult): void;
  onStop?(ending: Ending): void;
}

/** Why the loop ended. That says nothing about any task. */
export interface Ending {
  /** The model's stop reason, `turn_limit` or `error`. */
  reason: string | null;
  /** The model's last words, or what went wrong. */
  text: string;
  details?: Refusal;
}
