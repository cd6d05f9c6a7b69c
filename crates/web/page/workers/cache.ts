// Where the page's files are kept for use offline. The service worker and the downloads share it.

/**
 * Sites such as GitHub Pages serve many projects from one origin, so the name holds the page's folder.
 * There is no cache on a plain `http:` address, or where the browser refuses storage.
 */
export async function openCache(folder: string): Promise<Cache | undefined> {
  return globalThis.caches?.open(`meltgrid ${folder}`).catch(() => undefined);
}
