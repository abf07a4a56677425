/** Makes writes to `store` throw QuotaExceededError until the page calls `freeSpace()`. */
export const simulateFullDisk = (page, store) =>
  page.evaluate((store) => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (record) {
      if (this.name === store) throw new DOMException('Full', 'QuotaExceededError');
      return put.call(this, record);
    };
    window.freeSpace = () => (IDBObjectStore.prototype.put = put);
  }, store);

/**
 * Holds a transaction on `store` open, which blocks all others until the page calls
 * `unblockStore()`.
 */
export const blockObjectStore = (page, store) =>
  page.evaluate(
    (store) =>
      new Promise((resolve) => {
        let isBlocking = true;
        window.unblockStore = () => (isBlocking = false);
        indexedDB.open('tens-roller').onsuccess = ({ target }) => {
          const objectStore = target.result.transaction(store, 'readwrite').objectStore(store);
          const keepTransactionAlive = () => {
            if (isBlocking) objectStore.count().onsuccess = () => resolve(keepTransactionAlive());
          };
          keepTransactionAlive();
        };
      }),
    store,
  );

/** Crashes the renderer process, and returns a new page at the same URL. */
export async function crashAndReopen(page) {
  const context = page.context();
  const url = page.url();
  const crashPromise = page.waitForEvent('crash');
  (await context.newCDPSession(page)).send('Page.crash').catch(() => {});
  await crashPromise;
  await page.close();
  const reopenedPage = await context.newPage();
  await reopenedPage.goto(url);
  return reopenedPage;
}

export const deleteAllCaches = (page) =>
  page.evaluate(async () => {
    for (const name of await caches.keys()) await caches.delete(name);
  });

export const dispatchVisibilityChange = (page) =>
  page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));

const SECOND_COPY_CACHE_NAME = 'tens-roller-data';

/** Counts the files of the app, and excludes the records of the second copy. */
export const countCachedFiles = (page) =>
  page.evaluate(async (excludedName) => {
    let count = 0;
    for (const name of await caches.keys())
      if (name !== excludedName) count += (await (await caches.open(name)).keys()).length;
    return count;
  }, SECOND_COPY_CACHE_NAME);

/** Returns the URLs and bodies in the cache `cacheName`, or else in all caches, as one string. */
export const readCacheText = (page, cacheName?) =>
  page.evaluate(async (cacheName) => {
    const entries = [];
    for (const name of cacheName ? [cacheName] : await caches.keys()) {
      const cache = await caches.open(name);
      for (const request of await cache.keys())
        entries.push(`${request.url} ${await (await cache.match(request))?.text()}`);
    }
    return entries.join('\n');
  }, cacheName);

export const readSecondCopyText = (page) => readCacheText(page, SECOND_COPY_CACHE_NAME);

/** Returns the records of every object store, keyed by store name. */
export const readDatabase = (page) =>
  page.evaluate(
    () =>
      new Promise((resolve) => {
        indexedDB.open('tens-roller').onsuccess = ({ target: { result: database } }) => {
          const recordsByStore = {};
          const transaction = database.transaction([...database.objectStoreNames]);
          for (const name of database.objectStoreNames)
            transaction.objectStore(name).getAll().onsuccess = ({ target }) =>
              (recordsByStore[name] = target.result);
          transaction.oncomplete = () => resolve(recordsByStore);
          database.close();
        };
      }),
  );

/** Writes `records` to `store` directly, without validation. */
export const putRecords = (page, store, records) =>
  page.evaluate(
    ({ store, records }) =>
      new Promise((resolve) => {
        indexedDB.open('tens-roller').onsuccess = ({ target: { result: database } }) => {
          const transaction = database.transaction(store, 'readwrite');
          for (const record of records) transaction.objectStore(store).put(record);
          transaction.oncomplete = () => resolve();
          database.close();
        };
      }),
    { store, records },
  );

/** Navigates to an empty same-origin page, which has the app's storage but does not run the app. */
export async function openBlankPage(page) {
  // The service worker does not intercept a URL outside its scope.
  await page.route('**/blank', (route) => route.fulfill({ contentType: 'text/html', body: '' }));
  await page.goto('/blank');
}

/** Clears the storage of the page's origin. `storageTypes` is a CDP list such as 'indexeddb'. */
export async function clearSiteData(page, storageTypes = 'all') {
  const session = await page.context().newCDPSession(page);
  const { origin } = new URL(page.url());
  await session.send('Storage.clearDataForOrigin', { origin, storageTypes });
  await session.detach();
}
