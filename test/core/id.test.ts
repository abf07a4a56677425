import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { CATALOG } from '../../src/catalog/catalog';
import { createUniqueId, findById, hashNameToId, updateById, withoutId } from '../../src/core/id';
import { SEEDED_RUNS } from '../support/arbitrary';

test('hashNameToId matches the published FNV-1a test vectors, in base 36', () => {
  expect(['', 'a', 'foobar'].map(hashNameToId)).toEqual(
    [0x811c9dc5, 0xe40c292c, 0xbf9cf968].map((hash) => hash.toString(36)),
  );
});

test('hashNameToId is case-insensitive', () => {
  expect(hashNameToId('PARRY')).toBe(hashNameToId('parry'));
});

test('hashNameToId returns 1 to 7 alphanumeric characters for any name', async () => {
  const property = fc.property(fc.string({ unit: 'binary' }), (name) => {
    expect(hashNameToId(name)).toMatch(/^[0-9a-z]{1,7}$/);
  });
  await fc.assert(property, SEEDED_RUNS);
});

test('catalog skill ids and part ids are unique', () => {
  for (const items of [CATALOG, CATALOG.flatMap(({ parts }) => parts)])
    expect(new Set(items.map(({ id }) => id)).size).toBe(items.length);
});

test('createUniqueId returns the preferred id if unused, and never a duplicate', () => {
  const items = [];
  while (items.length < 50) items.push({ id: createUniqueId('a', items) });
  expect([items[0].id, new Set(items.map(({ id }) => id)).size]).toEqual(['a', 50]);
});

test('findById, updateById and withoutId affect only the item with that id', () => {
  const [a, b] = [
    { id: 'a', n: 1 },
    { id: 'b', n: 2 },
  ];
  expect(['b', 'c', null].map((id) => findById([a, b], id))).toEqual([b, undefined, undefined]);
  expect(updateById([a, b], 'b', { n: 3 })).toEqual([a, { id: 'b', n: 3 }]);
  expect([withoutId([a, b], 'a'), b.n]).toEqual([[b], 2]);
});
