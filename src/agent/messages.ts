// As much of Anthropic's Messages format as the loop needs.

export interface Text {
  type: 'text';
  text: string;
}

/** The model asks for a tool. Only the host can run one. */
export interface ToolUse {
  type: 'tool_use';
  id: string;
  name: string;
  input: unknown;
}

export interface ToolResult {
  type: 'tool_result';
  tool_use_id: string;
  content: string;
  is_error: boolean;
}

export type Block = Text | ToolUse | ToolResult;

export interface Message {
  role: 'user' | 'assistant';
  content: string | Block[];
}

/** What the model is told about a tool. */
export interface ToolSpec {
  name: string;
  description: string;
  input_schema: { type: 'object'; [keyword: string]: unknown };
}

export interface Request {
  system: string;
  tools: ToolSpec[];
  messages: Message[];
}

export interface Reply {
  /** Blocks of other kinds, such as thinking, are sent back as is. */
  content: Block[];
  stop_reason: string | null;
  stop_details?: Refusal | null;
}

/** Why the model would not go on. */
export interface Refusal {
  category: string | null;
  explanation: string | null;
}

/** A model keeps nothing. Each request holds the whole conversation. */
export type Model = (request: Request) => Promise<Reply>;

export function blocksOf({ content }: Message): Block[] {
  if (typeof content !== 'string') return content;
  return [{ type: 'text', text: content }];
}

export function textOf(blocks: Block[]): string {
  const texts = blocks.filter((block) => block.type === 'text');
  return texts.map((block) => block.text).join('\n');
}

/** Only a reply that stopped for its calls has finished them. */
export function callsOf(reply: Reply): ToolUse[] {
  if (reply.stop_reason !== 'tool_use') return [];
  return reply.content.filter((block) => block.type === 'tool_use');
}
