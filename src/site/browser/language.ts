// Moving between a page's languages.

const switches = [...document.querySelectorAll<HTMLAnchorElement>('a[hreflang]')];
const baseOf = (tag: string): string => tag.toLowerCase().split('-')[0];

/** Goes to the first of the browser's languages that the site has, unless this page is in it. */
export function openInBrowserLanguage(): void {
  for (const wanted of navigator.languages.map(baseOf)) {
    if (wanted === baseOf(document.documentElement.lang)) return;
    const link = switches.find(({ hreflang }) => baseOf(hreflang) === wanted);
    if (link) return location.replace(link.href + location.search + location.hash);
  }
}

export function keepPlaceAcrossLanguages(): void {
  for (const link of switches) link.addEventListener('click', () => (link.hash = location.hash));
}
