// An agent with the file tools and the tools of the task folder.

import type { Hook } from '../../src/agent/agent.ts';
import { fileTools } from '../../src/agent/file-tools.ts';
import { runAgent } from '../../src/agent/loop.ts';
import { blocksOf, type Model } from '../../src/agent/messages.ts';
import { replyOf, type Script } from '../../src/agent/script.ts';
import { folderTools } from '../files/store/tools.ts';

const PROMPT = 'Write note.txt, edit it, and read it back.';

/** Keeps its place in the script, so that each line runs only once. */
function playOnce(script: Script): Model {
  const calls = script(PROMPT);
  return async ({ messages }) => {
    const results = messages
      .flatMap(blocksOf)
      .filter((block) => block.type === 'tool_result');
    const last = results.at(-1);
    return replyOf(
      last ? calls.next(last) : calls.next(),
      results.length + 1,
    );
  };
}

export async function replay(script: Script): Promise<void> {
  let count = 0;
  const log: Hook = {
    afterTool({ name }, { content }) {
      count += 1;
      console.log(`${count}. ${name}: ${content}`);
    },
    onStop: (ending) => console.log(ending.text),
  };
  const agent = {
    model: playOnce(script),
    system: 'You may plan your work as tasks.',
    tools: [
      ...folderTools('.tasks', 'agent'),
      ...fileTools({ workspace: '.', store: '.tasks' }),
    ],
    hooks: [log],
  };
  await runAgent(agent, PROMPT);
}
