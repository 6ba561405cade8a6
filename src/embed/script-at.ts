// Downloads a script that is to be handed on, and not run here.

/** Nothing if it did not come. */
export async function scriptAt(url: string): Promise<Blob | undefined> {
  const script = await fetch(url)
    .then((response) => response.blob())
    .catch(() => undefined);
  // The status cannot tell: hosts answer a missing file with a page, or with no CORS header.
  return script?.type.includes('javascript') ? script : undefined;
}
