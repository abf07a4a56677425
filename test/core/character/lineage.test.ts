import * as fc from 'fast-check';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { LineageSchema } from '../../../src/core/character/character';
import {
  advanceLineage,
  compareLineages,
  mergeLineages,
} from '../../../src/core/character/lineage';
import { SEEDED_RUNS } from '../../support/arbitrary';

const createLineage = (countByDevice) =>
  Object.entries(countByDevice).map(([deviceId, count]) => ({ deviceId, count }));

test.each([
  [{ a: 2 }, { a: 1 }, 'newer', 'older'],
  [{ a: 1, b: 1 }, { a: 1 }, 'newer', 'older'],
  [{ a: 1, b: 2 }, { b: 2, a: 1 }, 'equal', 'equal'],
  [{ a: 9 }, { a: 1, b: 1 }, 'diverged', 'diverged'],
  [{ a: 1 }, { b: 1 }, 'diverged', 'diverged'],
  [{ a: 1 }, {}, 'unknown', 'unknown'],
  [{}, {}, 'unknown', 'unknown'],
])('compareLineages(%j, %j) is %s, and %s in reverse', (first, second, expected, reversed) => {
  expect(compareLineages(createLineage(first), createLineage(second))).toBe(expected);
  expect(compareLineages(createLineage(second), createLineage(first))).toBe(reversed);
});

test('advanceLineage increments only the count of deviceId, and moves it to the end', () => {
  expect(advanceLineage([], 'a')).toEqual(createLineage({ a: 1 }));
  expect(advanceLineage(createLineage({ a: 3, b: 1 }), 'a')).toEqual(createLineage({ b: 1, a: 4 }));
});

test('mergeLineages takes the maximum count of each device', () => {
  expect(
    mergeLineages(createLineage({ a: 1, b: 5, c: 1 }), createLineage({ b: 2, c: 3, d: 1 })),
  ).toEqual(createLineage({ a: 1, b: 5, c: 3, d: 1 }));
});

test('a 13th device evicts the least recent one, and the ancestor is not reported as newer', () => {
  const full = [...'abcdefghijkla'].reduce(advanceLineage, []);
  const advanced = advanceLineage(full, 'm');
  expect(advanced.map(({ deviceId }) => deviceId).join('')).toBe('cdefghijklam');
  expect(v.is(LineageSchema, advanced)).toBe(true);
  expect(compareLineages(full, advanced)).toBe('diverged');
});

test('a count at the maximum stays valid after another edit', () => {
  const lineage = createLineage({ a: Number.MAX_SAFE_INTEGER });
  expect(v.is(LineageSchema, advanceLineage(lineage, 'a'))).toBe(true);
});

test('compareLineages agrees with set inclusion of edits, for any edits and merges', async () => {
  const anyDeviceIndex = fc.nat(3);
  const anyOperations = fc.array(fc.tuple(anyDeviceIndex, fc.option(anyDeviceIndex, { freq: 2 })));
  const seenResults = new Set();
  const property = fc.property(anyOperations, (operations) => {
    const initial = { lineage: advanceLineage([], 'author'), editIds: new Set() };
    const copies = Array(4).fill(initial);
    const versions = [initial];
    for (const [editId, [deviceIndex, senderIndex]] of operations.entries()) {
      const { lineage, editIds } = copies[deviceIndex];
      const received = copies[senderIndex];
      copies[deviceIndex] = received
        ? {
            lineage: mergeLineages(lineage, received.lineage),
            editIds: editIds.union(received.editIds),
          }
        : {
            lineage: advanceLineage(lineage, `${deviceIndex}`),
            editIds: new Set([...editIds, editId]),
          };
      versions.push(copies[deviceIndex]);
    }
    for (const first of versions)
      for (const second of versions) {
        const result = compareLineages(first.lineage, second.lineage);
        seenResults.add(result);
        expect(['newer', 'equal'].includes(result)).toBe(
          first.editIds.isSupersetOf(second.editIds),
        );
        expect(['older', 'equal'].includes(result)).toBe(first.editIds.isSubsetOf(second.editIds));
      }
  });
  await fc.assert(property, SEEDED_RUNS);
  expect(seenResults).toEqual(new Set(['newer', 'older', 'equal', 'diverged']));
});
