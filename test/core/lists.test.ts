import { expect, test } from 'vitest';
import { sortByText } from '../../src/core/lists';

test('sortByText ignores case and accents', () => {
  expect(sortByText(['Zed', 'Élodie', 'faye', 'Dara'], (name) => name)).toEqual([
    'Dara',
    'Élodie',
    'faye',
    'Zed',
  ]);
});
