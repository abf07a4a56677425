import type { StoredRecord } from '../formats/migrations/current-version';
import type { Database } from './database';

export type LastOpenResult = { record?: StoredRecord; isFirstRun?: boolean };

/** Reads the last open character, which is all that launch needs. If there is none, the store opens one later. */
export const readLastOpen = (database: Database): Promise<LastOpenResult> =>
  database
    .run(async (connection) => {
      const transaction = connection.transaction(['settings', 'characters']);
      const characters = transaction.objectStore('characters');
      const [setting, count] = await Promise.all([
        transaction.objectStore('settings').get('lastOpenId'),
        characters.count(),
      ]);
      return { record: await characters.get(`${setting?.data}`), isFirstRun: !count };
    })
    .catch(() => ({}));
