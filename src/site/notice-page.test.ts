import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect, onTestFinished, test } from 'vitest';
import { createPreview } from './server.ts';

test('a page that is not there names its path as text, and leads home', async () => {
  const server = createServer(createPreview(new Map()).handle).listen(0, '127.0.0.1');
  onTestFinished(() => server.close().closeAllConnections());
  await once(server, 'listening');
  const reply = await fetch(`http://127.0.0.1:${server.address().port}/en/<b>/`);
  const page = await reply.text();
  expect(reply.status).toBe(404);
  expect(page).toContain('en/&lt;b&gt;/');
  expect(page).toMatch(/<a [^>]*href="\/">Home/);
});
