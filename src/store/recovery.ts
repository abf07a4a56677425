import { isEqual } from 'es-toolkit';
import type { StoredRecord } from '../formats/migrations/current-version';
import { type Fork, includesPosition, type Position } from '../storage/journal';
import {
  parseRecordKey,
  type RecordChanges,
  type RecordKey,
  toRecordKey,
} from '../storage/records';
import { STACKS_ID } from './history';
import { isRevisionId, toRevisionId } from './revisions';

type Records = Map<RecordKey, StoredRecord>;

/** The valid records of one holder: the database, the second copy, or a tab's memory. */
export type Snapshot = { position?: Position; records: Records; fork?: Fork };

const supersedes = ({ position }: Snapshot, other: Snapshot) =>
  !!position && !!other.position && includesPosition(position, other.position);

/** If one of `others` includes the state that `snapshot` forked from, only its changes since then count. */
function selectContribution({ records, fork }: Snapshot, others: Snapshot[]): RecordChanges {
  const hasSharedBase = others.some(
    ({ position }) =>
      position && fork?.origins.every((origin) => includesPosition(position, origin)),
  );
  return fork && hasSharedBase ? new Map(fork.keys.map((key) => [key, records.get(key)])) : records;
}

/** The last write of a record wins. The other version of a character or task becomes a revision. */
function mergeRecord(records: Records, key: RecordKey, record: StoredRecord) {
  const rival = records.get(key) ?? record;
  const [winner, loser] = record.savedAt > rival.savedAt ? [record, rival] : [rival, record];
  records.set(key, winner);
  const { collection, id } = parseRecordKey(key);
  const hasRevisions = ['characters', 'tasks'].includes(collection) && !isRevisionId(id);
  if (!hasRevisions || isEqual(winner.data, loser.data)) return;
  const revisionId = toRevisionId(id, loser.savedAt);
  records.set(toRecordKey(collection, revisionId), { ...loser, id: revisionId, deleted: true });
}

/**
 * Combines what survived the loss of a database. A snapshot that another one includes is ignored,
 * so that what was removed since stays removed. A snapshot with no position, such as an older
 * release writes, only adds missing records, whose keys are `addedKeys`.
 */
export function mergeSnapshots(snapshots: Snapshot[]) {
  let kept: Snapshot[] = [];
  for (const snapshot of snapshots.filter(({ position }) => position))
    if (!kept.some((other) => supersedes(other, snapshot)))
      kept = [...kept.filter((other) => !supersedes(snapshot, other)), snapshot];
  const contributions = kept.map((snapshot) =>
    selectContribution(
      snapshot,
      kept.filter((other) => other !== snapshot),
    ),
  );
  const records: Records = new Map();
  const entries = contributions.flatMap((changes) => [...changes]);
  for (const [key, record] of entries) if (record) mergeRecord(records, key, record);
  for (const [key, record] of entries) if (!record) records.delete(key);
  // The steps of one history would set wrong values in the records of the other.
  if (contributions.filter((changes) => changes.has(`history/${STACKS_ID}`)).length > 1)
    for (const key of records.keys()) if (key.startsWith('history/')) records.delete(key);
  const addedKeys: RecordKey[] = [];
  for (const snapshot of snapshots.filter(({ position }) => !position))
    for (const [key, record] of snapshot.records)
      if (!records.has(key)) {
        records.set(key, record);
        addedKeys.push(key);
      }
  // A survivor may lag behind what was shared, so its count in each lineage must not be continued.
  records.delete('settings/deviceId');
  return { records, addedKeys, positions: kept.flatMap(({ position }) => position ?? []) };
}
