import { EXPECTED, readV1Fixture } from '../support/version-1.ts';
import { upgradeTask } from '../support/version-3.ts';

const CURRENT_VERSION = 3;

/** The keys of characters and tasks that version 3 renamed. */
const RENAMED_KEYS = new Map([
  ['ways', 'fireModes'],
  ['wayId', 'fireModeId'],
  ['gives', 'grantedBonuses'],
  ['on', 'enabled'],
  ['of', 'stat'],
]);

const renameKeys = (data) =>
  JSON.parse(
    JSON.stringify(data).replace(/"(\w+)":/g, (_, key) => `"${RENAMED_KEYS.get(key) ?? key}":`),
  );

/**
 * The records that `store` must contain, in key order, once the version 1 database fixture is
 * migrated. A stored record may have additional fields. Unreadable records are unchanged.
 */
export function getExpectedRecords(store) {
  const migratedRecords = EXPECTED[store].map((record) => ({
    ...renameKeys(store === 'tasks' ? { ...record, data: upgradeTask(record.data) } : record),
    version: CURRENT_VERSION,
  }));
  const unreadableRecords = JSON.parse(readV1Fixture('database.json'))[store].filter(({ id }) =>
    id.startsWith('lost'),
  );
  return [...migratedRecords, ...unreadableRecords].sort((a, b) => (a.id < b.id ? -1 : 1));
}
