import { expect, test } from 'vitest';
import { getEnabledFeatures } from '../../../src/core/rules/features';
import { getEditableRuleLists } from '../../../src/core/rules/rule-lists';
import { makeCharacter, makeSkill } from '../../support/characters';

test('no list is editable by the book', () => {
  expect(Object.values(getEditableRuleLists(makeCharacter(), [])).filter(Boolean)).toEqual([]);
});

test('a skill is made common by its key, without character-specific bonuses', () => {
  const customSkill = { ...makeSkill('Juggling', 30, 5, { classBonus: 10 }), name: 'Renamed' };
  const { commonSkills } = getEditableRuleLists(
    makeCharacter({ enabled: ['commonSkills'], skills: [customSkill] }),
    [],
  );
  expect(commonSkills.offered).toContain('Juggling');
  expect(commonSkills.toRulesPatch(['Juggling']).commonSkills).toMatchObject([
    { key: 'Juggling', classBonus: 0 },
  ]);
});

test('tasks require Count successes to be in effect', () => {
  const hasTasks = (enabled) => getEnabledFeatures(makeCharacter({ enabled })).tasks;
  expect([[], ['countSuccesses'], ['countSuccesses', 'rollOver']].map(hasTasks)).toEqual([
    false,
    true,
    false,
  ]);
});
