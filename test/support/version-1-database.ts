/**
 * Runs in the page. Creates a database from `stores`, records keyed by store name. Versions 1 and 2
 * have the same layout.
 */
export const createDatabase = (stores, version = 1) =>
  new Promise((resolve) => {
    const openRequest = indexedDB.open('tens-roller', version);
    openRequest.onupgradeneeded = () => {
      for (const [name, records] of Object.entries(stores)) {
        const store = openRequest.result.createObjectStore(name, { keyPath: 'id' });
        for (const record of records) store.put(record);
      }
    };
    openRequest.onsuccess = () => resolve(openRequest.result.close());
  });
