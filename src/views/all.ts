// The built-in views, each under the name by which a panel asks for it.

export { board, taskFolder as 'task-folder' } from './board/view.ts';
export { bytes } from './bytes/view.ts';
export { dependencies } from './dependencies/view.ts';
export { folder } from './folder/view.ts';
export { messages } from './messages/view.ts';
export { objects } from './objects/view.ts';
export { json, text } from './text/view.ts';
