import type { StoredRecord } from '../formats/migrations/current-version';
import type { Database } from './database';
import { getLatestPosition, includesPosition, type Position, readChangesSince } from './journal';
import { type RecordChanges, type RecordKey, scanRecords } from './records';

// A copy of every record but the log, in Cache Storage. Chromium can drop a whole IndexedDB
// database after a kill in mid-write, and leaves Cache Storage intact when it does.

const CACHE_NAME = 'tens-roller-data';
const BASE_URL = 'https://tens.invalid/';
const HEAD_URL = `${BASE_URL}head`;
const RECORDS_URL = `${BASE_URL}records/`;

/**
 * Cache Storage has no transactions, so an update is first written whole into this one entry, and
 * only then into the entries of its records. A null record is a removal.
 */
type Head = { position: Position; changes: [RecordKey, StoredRecord | null][] };

const toUrl = (key: RecordKey) => RECORDS_URL + encodeURIComponent(key);

const readJson = async (cache: Cache, url: string) =>
  (await cache.match(url))?.json().catch(() => undefined);

const writeJson = (cache: Cache, url: string, value: unknown) =>
  cache.put(url, new Response(JSON.stringify(value)));

const listKeys = async (cache: Cache) =>
  (await cache.keys())
    .filter(({ url }) => url.startsWith(RECORDS_URL))
    .map(({ url }) => decodeURIComponent(url.slice(RECORDS_URL.length)) as RecordKey);

async function applyHead(cache: Cache, { position, changes }: Head) {
  if (!changes.length) return;
  await Promise.all(
    changes.map(([key, record]) =>
      record ? writeJson(cache, toUrl(key), record) : cache.delete(toUrl(key)),
    ),
  );
  await writeJson(cache, HEAD_URL, { position, changes: [] });
}

/** Reads the whole database, for a copy that is missing or too far behind the journal. */
async function readEverything(database: Database, cache: Cache, position: Position) {
  const changes: RecordChanges = new Map((await listKeys(cache)).map((key) => [key, undefined]));
  for (const key of await scanRecords(database, (key, record) => changes.set(key, record)))
    changes.delete(key);
  // Another tab may have written during the scan.
  const later = await database.runTransaction(
    (transaction) => readChangesSince(transaction, position),
    {},
  );
  return later && { position: later.position, changes: new Map([...changes, ...later.changes]) };
}

/** `locks` keeps tabs from interleaving their updates. */
export function createSecondCopy(cacheStorage: CacheStorage, locks: LockManager) {
  const withCache = <Value>(operation: (cache: Cache) => Promise<Value>): Promise<Value> =>
    locks.request(CACHE_NAME, async () => operation(await cacheStorage.open(CACHE_NAME)));

  /**
   * Brings the copy up to date with `database`. It is left alone if the database is lost, or if it
   * holds a lost database that `database` has not recovered. The latter resolves to `unrecovered`.
   */
  const update = (database: Database) =>
    withCache(async (cache): Promise<'unrecovered' | undefined> => {
      const head: Head | undefined = await readJson(cache, HEAD_URL);
      if (head) await applyHead(cache, head);
      let next =
        head &&
        (await database.runTransaction(
          (transaction) => readChangesSince(transaction, head.position),
          {},
        ));
      if (next && next.position.revision === head?.position.revision) return;
      if (!next) {
        const latest = await getLatestPosition(database);
        if (!latest) return;
        const isOfOtherDatabase = head && head.position.databaseId !== latest.databaseId;
        if (isOfOtherDatabase && !includesPosition(latest, head.position)) return 'unrecovered';
        next = await readEverything(database, cache, latest);
      }
      if (!next) return;
      const nextHead: Head = {
        position: next.position,
        changes: [...next.changes].map(([key, record]) => [key, record ?? null]),
      };
      await writeJson(cache, HEAD_URL, nextHead);
      await applyHead(cache, nextHead);
    });

  /** Returns the copied records, unvalidated. Without a readable head there is no `position`. */
  const read = () =>
    withCache(async (cache) => {
      const head: Head | undefined = await readJson(cache, HEAD_URL);
      const entries = (await listKeys(cache)).map(
        async (key) => [key, await readJson(cache, toUrl(key))] as const,
      );
      const records = new Map([...(await Promise.all(entries)), ...(head?.changes ?? [])]);
      for (const [key, record] of records) if (!record) records.delete(key);
      return { position: head?.position, records: records as Map<RecordKey, StoredRecord> };
    });

  return { update, read };
}

export type SecondCopy = ReturnType<typeof createSecondCopy>;
