import { expect, test } from 'vitest';
import { applyInPlayGains } from '../../src/core/advancement/in-play-gains';
import { addSkill } from '../../src/core/character/skill-edits';
import {
  appendPick,
  listEditableBonuses,
  listEffectiveBonuses,
} from '../../src/core/combat/proficiencies';
import { getExtraSelectionInfo, listRelevantSkillFields } from '../../src/core/rules/skill-fields';
import { getListedSkill, makeCharacter, makeSkill, withSheetTotals } from '../support/characters';

test('a skill gained in play is learned at the current level, and a gained bonus raises a total', () => {
  const before = makeCharacter({
    level: 4,
    skills: [withSheetTotals(makeSkill('Juggling', 30), 60)],
  });
  const raised = { ...before, skills: [{ ...before.skills[0], classBonus: 10 }] };
  const { skills } = applyInPlayGains(before, addSkill(raised, getListedSkill('Prowl')));
  expect(skills.map(({ learnedAt }) => learnedAt)).toEqual([1, 4]);
  expect(skills[0].parts[0].total).toBe(70);
});

test('lists only the skill fields that the enabled rules read', () => {
  expect(listRelevantSkillFields(makeCharacter())).toEqual([]);
  expect(listRelevantSkillFields(makeCharacter({ enabled: ['synergies'] }))).toEqual([
    'helpers',
    'covers',
  ]);
});

test('computes the benefit of an extra selection for each rule', () => {
  const getBenefit = (enabled, name) =>
    getExtraSelectionInfo(makeCharacter({ enabled }), getListedSkill(name, { doubleCost: true }))
      ?.benefit;
  expect(getBenefit([], 'Prowl')).toBeUndefined();
  expect(getBenefit([], 'Cook')).toEqual({ percent: 10 });
  expect(getBenefit(['specializing'], 'Prowl')).toEqual({ percent: 5 });
  expect(getBenefit(['weaponPicks'], 'W.P. Axe')).toEqual({ selectionsPerPick: 2 });
});

test('a W.P. has either entered bonuses or picks, and a forbidden pick is rejected', () => {
  const axe = getListedSkill('W.P. Axe', {
    picks: ['strike'],
    weaponBonuses: [{ to: 'parry', amount: 2 }],
  });
  const withPicksRule = makeCharacter({ enabled: ['weaponPicks'], level: 2 });
  expect(listEditableBonuses(makeCharacter(), axe)).toContainEqual({ to: 'parry', amount: 2 });
  expect(listEditableBonuses(withPicksRule, axe)).toBeUndefined();
  expect(listEffectiveBonuses(withPicksRule, axe)).toEqual([{ to: 'strike', amount: 1 }]);
  expect(appendPick(withPicksRule, axe, 'strike')).toEqual(['strike']);
  expect(appendPick(withPicksRule, axe, 'parry')).toEqual(['strike', 'parry']);
});
