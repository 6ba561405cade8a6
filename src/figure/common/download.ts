// Hands the reader a file that was made in the page.

/** A browser may start to read the file some time after the click. */
const KEPT_FOR = 60_000;

export function download(name: string, content: Blob): void {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEPT_FOR);
}
