// The two models of `work`. Both are reached through the Anthropic SDK.

import Anthropic, { APIConnectionError, type ClientOptions } from '@anthropic-ai/sdk';
import type { Model, Reply } from '../../agent/messages.ts';
import { scriptedModel } from '../../agent/script.ts';
import { workerScript } from '../../agent/worker-script.ts';

const MAX_TOKENS = 4096;

/** The SDK reads its key and its address from its usual environment variables. */
export function liveModel(name: string): Model {
  return throughSdk(name, {});
}

/** The SDK builds and parses real HTTP messages, but a function answers them, not a socket. */
export function localModel(): Model {
  const script = scriptedModel(workerScript);
  return throughSdk('script', {
    apiKey: 'none',
    baseURL: 'http://script.invalid',
    async fetch(url, init) {
      const request = await new Request(url, init).json();
      return Response.json({
        id: `msg_${request.messages.length}`,
        type: 'message',
        role: 'assistant',
        model: request.model,
        ...(await script(request)),
        stop_sequence: null,
        usage: { input_tokens: 0, output_tokens: 0 },
      });
    },
  });
}

function throughSdk(model: string, options: ClientOptions): Model {
  // The loop has its own retry, and the SDK's would multiply it.
  const client = new Anthropic({ ...options, maxRetries: 0 });
  return async (request) => {
    const reply = await client.messages
      .create({ model, max_tokens: MAX_TOKENS, ...request })
      .catch(markIfUnanswered);
    if (Array.isArray(reply?.content)) return reply as Reply;
    throw new Error('The reply is not a message. Check ANTHROPIC_BASE_URL.');
  };
}

function markIfUnanswered(error: unknown): never {
  throw error instanceof APIConnectionError ? Object.assign(error, { noAnswer: true }) : error;
}
