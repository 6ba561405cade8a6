// An agent with the file tools and the tools of the task folder.

import type { Hook } from '../../src/agent/agent.ts';
import { fileTools } from '../../src/agent/file-tools.ts';
import { runAgent } from '../../src/agent/loop.ts';
import { type Script, scriptedModel } from '../../src/agent/script.ts';
import { folderTools } from '../files/store/tools.ts';

const PROMPT = 'Write note.txt, edit it, and read it back.';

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
    model: scriptedModel(script),
    system: 'You may plan your work as tasks.',
    tools: [
      ...folderTools('.tasks', 'agent'),
      ...fileTools({ workspace: '.', store: '.tasks' }),
    ],
    hooks: [log],
  };
  await runAgent(agent, PROMPT);
}
