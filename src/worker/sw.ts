declare const self: ServiceWorkerGlobalScope & {
  /** Every file of the build, filled in by vite-plugin-pwa. */
  __WB_MANIFEST: { url: string; integrity?: string }[];
};

const SCOPE_URL = self.registration.scope;
// The page is fetched and cached under its directory's URL.
const PRECACHE_ENTRIES = self.__WB_MANIFEST.map(({ url, integrity }) => ({
  href: url === 'index.html' ? SCOPE_URL : new URL(url, SCOPE_URL).href,
  integrity,
}));
// Sites on one origin share CacheStorage. The hash of index.html identifies the build, because the
// page contains the hashed script names.
const CACHE_PREFIX = `tens ${SCOPE_URL} `;
const CACHE_NAME =
  CACHE_PREFIX + PRECACHE_ENTRIES.find(({ href }) => href === SCOPE_URL)?.integrity;

class IntegrityError extends Error {}

async function computeIntegrity(response: Response) {
  const digest = await crypto.subtle.digest('SHA-256', await response.arrayBuffer());
  return `sha256-${btoa(String.fromCharCode(...new Uint8Array(digest)))}`;
}

/**
 * Checks the hash here: with the `integrity` option, `fetch` rejects a mismatch with the same error
 * as a network failure.
 */
async function fetchAndVerify({ href, integrity }: (typeof PRECACHE_ENTRIES)[number]) {
  const response = await fetch(href, { cache: 'no-cache' });
  if (!response.ok) throw new Error(`Fetching ${href} failed with status ${response.status}`);
  const hash = await computeIntegrity(response.clone());
  if (integrity && hash !== integrity)
    throw new IntegrityError(`${href} does not match its integrity hash`);
  return { href, response };
}

/**
 * Caches nothing until every file is downloaded, so a partial deploy leaves the previous version
 * intact.
 */
async function precacheFiles() {
  const downloads = await Promise.all(PRECACHE_ENTRIES.map(fetchAndVerify));
  const cache = await caches.open(CACHE_NAME);
  await Promise.all(downloads.map(({ href, response }) => cache.put(href, response)));
}

async function handleInstall() {
  try {
    await precacheFiles();
  } catch (error) {
    if (error instanceof IntegrityError)
      for (const client of await self.clients.matchAll({ includeUncontrolled: true }))
        if (client.url.startsWith(SCOPE_URL.slice(0, -1)))
          client.postMessage({ type: 'FILE_ALTERED' });
    throw error;
  }
}

const matchCurrentCache = (href: string) =>
  caches.match(href, { cacheName: CACHE_NAME, ignoreVary: true });

const isCacheComplete = async () =>
  (await Promise.all(PRECACHE_ENTRIES.map(({ href }) => matchCurrentCache(href)))).every(Boolean);

/**
 * Keeps the previous version's cache. Keeps all caches while a second client may be running an old
 * version.
 */
async function deleteOldCaches() {
  const oldCacheNames = (await caches.keys()).filter(
    (name) => name.startsWith(CACHE_PREFIX) && name !== CACHE_NAME,
  );
  const clients = await self.clients.matchAll();
  if (clients.length < 2)
    await Promise.all(oldCacheNames.slice(0, -1).map((name) => caches.delete(name)));
  await self.clients.claim();
}

/** Browsers reject a `redirected` response to a navigation, and a copy does not have that flag. */
const withoutRedirect = (response: Response) =>
  response.redirected ? new Response(response.body, response) : response;

async function handleFetch(request: Request) {
  const href = request.url.replace(/(index\.html)?([?#].*)?$/, '');
  const cached =
    (await matchCurrentCache(href)) ?? (await caches.match(href, { ignoreVary: true }));
  return cached ? withoutRedirect(cached) : fetch(request);
}

async function handleMessage({ data, ports: [replyPort] }: ExtendableMessageEvent) {
  // Every released version sends this message type to update, so it must not change.
  if (data?.type === 'SKIP_WAITING') return self.skipWaiting();
  if (data?.type === 'REFILL') await precacheFiles().catch(() => {});
  replyPort?.postMessage(await isCacheComplete());
}

self.addEventListener('install', (event) => event.waitUntil(handleInstall()));
self.addEventListener('activate', (event) => event.waitUntil(deleteOldCaches()));
self.addEventListener('fetch', (event) => event.respondWith(handleFetch(event.request)));
self.addEventListener('message', (event) => event.waitUntil(handleMessage(event)));

export {};
