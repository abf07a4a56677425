import libraryUrl from 'pdfjs-dist/legacy/build/pdf.min.mjs?url';
import libraryWorkerUrl from 'pdfjs-dist/legacy/build/pdf.worker.min.mjs?url';

// The PDF library is no part of the install. It is fetched at first use, and kept in a cache of its own.

const CACHE_NAME = 'tens-roller-pdf';
const URLS = [libraryWorkerUrl, libraryUrl].map((url) => new URL(url, location.href).href);

async function downloadScript(
  url: string,
  signal: AbortSignal | undefined,
  onBytes: (count: number) => void,
) {
  const response = await fetch(url, { signal });
  // Some hosts answer a missing file with their index page.
  if (!response.ok || !response.body || response.headers.get('content-type')?.includes('html'))
    throw new Error(`Fetching ${url} failed with status ${response.status}`);
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller) {
      onBytes(chunk.length);
      controller.enqueue(chunk);
    },
  });
  return new Response(response.body.pipeThrough(counter), {
    headers: { 'content-type': 'text/javascript' },
  }).blob();
}

/** Returns the library's scripts in the order of loading. `onProgress` receives the bytes downloaded so far. */
export async function getPdfScripts(onProgress: (byteCount: number) => void, signal?: AbortSignal) {
  // Cache Storage exists only in a secure context.
  const cache = await window.caches?.open(CACHE_NAME);
  let byteCount = 0;
  const scripts = await Promise.all(
    URLS.map(async (url) => {
      const cached = await cache?.match(url);
      if (cached) return cached.blob();
      const script = await downloadScript(url, signal, (count) => onProgress((byteCount += count)));
      await cache?.put(url, new Response(script)).catch(() => {});
      return script;
    }),
  );
  for (const request of (await cache?.keys()) ?? [])
    if (!URLS.includes(request.url)) cache.delete(request);
  return scripts;
}
