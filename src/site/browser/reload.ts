// Only in pages from `stepboard serve`: reloads the page once the course has been built again.

const script = new URL(import.meta.url);
let builds: EventSource | undefined;

/** A browser allows few connections to one server, so a hidden tab gives up its own. */
function listenWhileVisible(): void {
  builds?.close();
  if (document.hidden) return;
  builds = new EventSource(new URL('builds', script));
  builds.onmessage = ({ data }) => {
    if (data !== script.searchParams.get('build')) location.reload();
  };
}

document.addEventListener('visibilitychange', listenWhileVisible);
listenWhileVisible();
