import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect, onTestFinished, test, vi } from 'vitest';
import { createPreview } from './server.ts';

async function serve(site = { files: new Map() }) {
  const report = vi.fn();
  const preview = createPreview(new Map(), report);
  await preview.update(async () => site);
  const server = createServer(preview.handle).listen(0, '127.0.0.1');
  onTestFinished(() => server.close().closeAllConnections());
  await once(server, 'listening');
  async function get(path) {
    const reply = await fetch(`http://127.0.0.1:${server.address().port}/${path}`);
    return `${reply.status} ${await reply.text()}`;
  }
  return { get, report };
}

const batch = (id) => ({
  prefixes: [`en/${id}/`],
  render: vi.fn(async () => ({ files: new Map([[`en/${id}/index.html`, id]]) })),
});

test('a page that is not there names its path as text, and leads home', async () => {
  const { get } = await serve();
  expect(await get('en/<b>/')).toMatch(/^404 .*en\/&lt;b&gt;\/.*<a [^>]*href="\/">Home/s);
});

test('a site that has a page for missing paths shows that', async () => {
  const { get } = await serve({ files: new Map([['404.html', 'Lost']]) });
  expect(await get('en/gone/')).toBe('404 Lost');
});

test('a batch is made once, and only when a file of it is asked for', async () => {
  const [one, other] = [batch('one'), batch('other')];
  const { get } = await serve({ files: new Map(), deferred: [one, other] });
  expect(await Promise.all([get('en/one'), get('en/one/')])).toEqual(['200 one', '200 one']);
  expect(one.render).toHaveBeenCalledOnce();
  expect(other.render).not.toHaveBeenCalled();
});

test('files that a batch defers in turn are made only when they are asked for', async () => {
  const inner = batch('one/inner');
  const outer = {
    prefixes: ['en/one/'],
    render: async () => ({ ...(await batch('one').render()), deferred: [inner] }),
  };
  const { get } = await serve({ files: new Map(), deferred: [outer] });
  expect(await get('en/one/')).toBe('200 one');
  expect(inner.render).not.toHaveBeenCalled();
  expect(await get('en/one/inner/')).toBe('200 one/inner');
});

test('a batch that cannot be made says why, and spares the others', async () => {
  const broken = { prefixes: ['en/broken/'], render: () => Promise.reject(new Error('No run')) };
  const { get, report } = await serve({ files: new Map(), deferred: [broken, batch('good')] });
  expect(await get('en/broken/')).toMatch(/^500 .*No run/s);
  expect(await get('en/good/')).toBe('200 good');
  expect(report.mock.calls).toEqual([['No run']]);
});
