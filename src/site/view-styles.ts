// The styles of the views that a poster draws. In a browser each view brings its own.

import type { Run } from '../figure/state/run.ts';
import bytes from '../figure/views/bytes/bytes.css?inline';
import dependencies from '../figure/views/dependencies/dependencies.css?inline';
import folder from '../figure/views/folder/folder.css?inline';
import type { LazyView } from '../figure/views/lazy-views.ts';
import messages from '../figure/views/messages.css?inline';
import objects from '../figure/views/objects/objects.css?inline';
import own from '../figure/views/own/own-view.css?inline';

const STYLES: Record<LazyView, string> = { bytes, dependencies, folder, messages, objects, own };

export function viewStyles({ rooms }: Run): string {
  return [...new Set([...rooms.values()].map(({ view }) => view && STYLES[view]))].join('');
}
