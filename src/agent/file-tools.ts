// Three tools for the files of a workspace.

import { readText, replaceText } from './text-files.ts';
import { text, type Tool } from './tool.ts';
import {
  type Folders,
  readablePath,
  writablePath,
} from './workspace.ts';

type Edit = { path: string; old_text: string; new_text: string };

const PATH = text('A path from the workspace.');

export function fileTools(folders: Folders): Tool[] {
  return [readTool(folders), writeTool(folders), editTool(folders)];
}

function readTool(folders: Folders): Tool {
  return {
    name: 'read_file',
    description: 'Read a text file.',
    parameters: { path: PATH },
    async run({ path }: { path: string }) {
      return readText(await readablePath(folders, path));
    },
  };
}

function writeTool(folders: Folders): Tool {
  return {
    name: 'write_file',
    description: 'Create a text file, or replace one.',
    parameters: { path: PATH, content: text('The whole text.') },
    async run({ path, content }: { path: string; content: string }) {
      await replaceText(await writablePath(folders, path), content);
      return `Wrote ${path}.`;
    },
  };
}

function editTool(folders: Folders): Tool {
  return {
    name: 'edit_file',
    description: 'Replace one piece of a text file.',
    parameters: {
      path: PATH,
      old_text: text('A piece that the file holds exactly once.'),
      new_text: text('What to put in its place.'),
    },
    async run({ path, old_text, new_text }: Edit) {
      const file = await writablePath(folders, path);
      const content = await readText(file);
      const start = content.indexOf(old_text);
      if (start < 0) throw new Error(`old_text is not in ${path}.`);
      if (start !== content.lastIndexOf(old_text)) {
        throw new Error(`old_text is in ${path} more than once.`);
      }
      const before = content.slice(0, start);
      const after = content.slice(start + old_text.length);
      await replaceText(file, before + new_text + after);
      return `Edited ${path}.`;
    },
  };
}
