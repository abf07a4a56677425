import { expect, test } from 'vitest';
import { isolateName } from '../../src/core/isolate-name';

test('only a name with right-to-left letters is isolated', () => {
  expect(isolateName('Wilk’s राम')).toBe('Wilk’s राम');
  for (const name of ['שריון', 'درع']) expect(isolateName(name)).toBe(`\u2068${name}\u2069`);
});
