// The text of sandbox.html. Its policy allows no request, so the page hands it the engine.

/** The page says `loaded` at once, and then one of the others. */
export type SandboxAnswer = 'loaded' | 'allowed' | 'blocked';

const SCRIPTS = "'unsafe-inline' 'unsafe-eval'";

/**
 * Each message ends the running worker, and one with a script and a port starts another. The sender
 * need not be the parent, since an element can be moved to another document. No window lists an
 * iframe that is in a shadow tree, so only whoever holds the element can send one.
 * A host may add a policy to the page's own, so it first tries what the engine will need.
 * Outside a sandboxed iframe the page does nothing: code would run with the course's origin.
 */
const BOOT = `
let worker, script;
const isAllowed = new Promise((resolve) => {
  const trial = new Blob(['Function("");postMessage(0);close()'], { type: 'text/javascript' });
  const onmessage = () => resolve(true), onerror = () => (resolve(false), false);
  Object.assign(new Worker(URL.createObjectURL(trial)), { onmessage, onerror });
}).catch(() => false);
onmessage = async ({ data, ports }) => {
  if (origin !== 'null') return;
  ports[0]?.postMessage('loaded');
  const answer = (await isAllowed) ? 'allowed' : 'blocked';
  worker?.terminate();
  ports[0]?.postMessage(answer);
  if (ports.length === 0 || answer === 'blocked') return;
  worker = new Worker((script ??= URL.createObjectURL(data)));
  worker.postMessage(null, ports);
};`;

/** With `importsBlobs`, the engine can import modules that it has been handed. */
export function sandboxPage(importsBlobs: boolean): string {
  const policy = `default-src 'none'; script-src ${SCRIPTS}${importsBlobs ? ' blob:' : ''}; worker-src blob:`;
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<title>Stepboard sandbox</title>
<script>${BOOT}</script>
</html>
`;
}
