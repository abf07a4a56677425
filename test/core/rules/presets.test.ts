import { expect, test } from 'vitest';
import { findPreset, getNoEffectReason, PRESETS } from '../../../src/core/rules/presets';
import { isRuleEnabled, SWITCH_IDS } from '../../../src/core/rules/switches';
import { makeCharacter } from '../../support/characters';

test('By the book is all off, and the default', () => {
  expect(PRESETS.book.enabled).toEqual([]);
  expect(findPreset(makeCharacter().rules.enabled)?.name).toBe('By the book');
  expect(findPreset(['noCaps'])?.name).toBeUndefined();
});

test.each([
  ['noCaps', ['rollOver'], 'under Roll over'],
  ['countSuccesses', ['rollOver'], 'under Roll over'],
  ['mishap', [], 'without Count successes'],
  ['atLeastOne', [], 'without Count successes'],
  ['mishap', ['countSuccesses', 'rollOver'], 'under Roll over'],
  ['useD20', [], 'without Roll over'],
  ['opposed', [], 'without Roll over'],
])('%s with %j has no effect %s', (id, others, reason) => {
  const enabled = [...others, id];
  expect(getNoEffectReason(enabled, id)).toContain(reason);
  expect(isRuleEnabled(makeCharacter({ enabled }), id)).toBe(false);
});

test('every other switch works alone', () => {
  const dependent = ['mishap', 'atLeastOne', 'useD20', 'opposed'];
  const others = SWITCH_IDS.filter((id) => !dependent.includes(id));
  expect(others.filter((id) => getNoEffectReason([id], id))).toEqual([]);
});

test('getNoEffectReason returns undefined when the prerequisite is enabled', () => {
  expect(getNoEffectReason(['rollOver', 'opposed'], 'opposed')).toBeUndefined();
  expect(getNoEffectReason(['countSuccesses', 'mishap'], 'mishap')).toBeUndefined();
});
