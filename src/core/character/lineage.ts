import { type Lineage, MAX_DEVICES } from './character';

const getCount = (lineage: Lineage, id: string) =>
  lineage.find(({ deviceId }) => deviceId === id)?.count ?? 0;

/** Records one more edit on the device `deviceId`. */
export const advanceLineage = (lineage: Lineage, deviceId: string) =>
  mergeLineages(lineage, [
    { deviceId, count: Math.min(getCount(lineage, deviceId) + 1, Number.MAX_SAFE_INTEGER) },
  ]);

/** The lineage of a version that descends from both. */
export const mergeLineages = (first: Lineage, second: Lineage): Lineage =>
  [
    ...first.filter(({ deviceId }) => !getCount(second, deviceId)),
    ...second.map(({ deviceId, count }) => ({
      deviceId,
      count: Math.max(count, getCount(first, deviceId)),
    })),
  ].slice(-MAX_DEVICES);

/** Whether `lineage` has every edit that `other` has. */
export const includesLineage = (lineage: Lineage, other: Lineage) =>
  other.every(({ deviceId, count }) => getCount(lineage, deviceId) >= count);

/** `diverged`: each has edits that the other lacks. `unknown`: one comes from an older release. */
export type Recency = 'newer' | 'older' | 'equal' | 'diverged' | 'unknown';

/** How `lineage` stands to `other`. */
export function compareLineages(lineage: Lineage, other: Lineage): Recency {
  if (!lineage.length || !other.length) return 'unknown';
  if (includesLineage(lineage, other)) return includesLineage(other, lineage) ? 'equal' : 'newer';
  return includesLineage(other, lineage) ? 'older' : 'diverged';
}
