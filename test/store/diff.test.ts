import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { applyDiff, computeDiff, listChangedPaths } from '../../src/store/diff';

// Few keys and values, so that two samples often share fields, identities and duplicates.
const KEYS = ['id', 'name', 'label', 'level', 'list', 'toString', '__proto__'];

const { json: jsonArbitrary } = fc.letrec((tie) => ({
  json: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom(null, true, 0, 1, '', '1', 'a'),
    fc.array(tie('json'), { maxLength: 5 }),
    fc.array(fc.tuple(fc.constantFrom(...KEYS), tie('json'))).map(Object.fromEntries),
  ),
}));

const itemArbitrary = fc.record({
  id: fc.constantFrom(...'abcdefgh'),
  name: fc.constantFrom('x', 'y'),
  spent: fc.nat(2),
});

/** Items in the order of their ids, so that no two lists differ in order. */
const listArbitrary = fc
  .uniqueArray(itemArbitrary, { selector: ({ id }) => id })
  .map((items) => items.map((item) => ({ ...item })).sort((a, b) => a.id.localeCompare(b.id)));

const pairArbitrary = fc.oneof(
  fc.tuple(jsonArbitrary, jsonArbitrary),
  fc.tuple(listArbitrary, listArbitrary),
  fc.array(jsonArbitrary).chain((list) => fc.tuple(fc.subarray(list), fc.shuffledSubarray(list))),
  fc.array(jsonArbitrary).chain((list) => fc.tuple(fc.subarray(list), fc.subarray(list))),
);

/** Copies `data` with the fields of each object in reverse order. */
const reverseFields = (data) =>
  JSON.parse(JSON.stringify(data), (_key, value) =>
    value && typeof value === 'object' && !Array.isArray(value)
      ? Object.fromEntries(Object.entries(value).reverse())
      : value,
  );

test('a diff turns `before` into `after`, also as JSON and in any field order', async () => {
  await fc.assert(
    fc.property(pairArbitrary, ([before, after]) => {
      const serializedInputs = JSON.stringify([before, after]);
      const diff = computeDiff(before, after);
      if (!diff) return void expect(before).toEqual(after);
      expect(before).not.toEqual(after);
      expect(applyDiff(before, diff)).toEqual(after);
      expect(applyDiff(reverseFields(before), JSON.parse(JSON.stringify(diff)))).toEqual(after);
      expect(JSON.stringify([before, after])).toBe(serializedInputs);
    }),
    { numRuns: 1000 },
  );
});

test('a diff keeps concurrent changes to the items and fields that it does not name', async () => {
  await fc.assert(
    fc.property(listArbitrary, listArbitrary, listArbitrary, (base, edited, concurrent) => {
      const diff = computeDiff(base, edited);
      fc.pre(!!diff);
      const result = applyDiff(concurrent, diff);
      expect(new Set(result.map(({ id }) => id)).size).toBe(result.length);
      for (const id of 'abcdefgh') {
        const [before, after, other, actual] = [base, edited, concurrent, result].map((list) =>
          list.find((item) => item.id === id),
        );
        if (!before) expect(actual).toBe(after ?? other);
        else if (!after || !other) expect(actual).toBeUndefined();
        else
          for (const field of ['name', 'spent'])
            expect(actual[field]).toBe((before[field] === after[field] ? other : after)[field]);
      }
    }),
  );
});

test('an undefined field equals an absent one', () => {
  expect(computeDiff({ list: [{ id: 'a' }] }, { list: [{ id: 'a', use: undefined }] })).toBe(
    undefined,
  );
});

test('unchanged parts keep their identity', () => {
  const before = { skills: [{ id: 'a', name: 'Prowl' }], notes: '' };
  const diff = computeDiff(before, structuredClone({ ...before, notes: 'x' }));
  expect(applyDiff(before, diff).skills).toBe(before.skills);
});

test('only a diff that sets texts and numbers has changed paths', () => {
  const before = { attributes: { iq: 9 }, isNative: false, list: [1] };
  const listPaths = (fields) => listChangedPaths(computeDiff(before, { ...before, ...fields }));
  expect(listPaths({ attributes: { iq: 10 } })).toEqual(['/attributes/iq']);
  expect(listPaths({ isNative: true })).toBeUndefined();
  expect(listPaths({ list: [] })).toBeUndefined();
});
