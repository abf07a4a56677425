import { countBy } from 'es-toolkit';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { proposePicks, withProposedPicks } from '../../../src/core/advancement/pick-proposal';
import { getListedSkill, makeCharacter } from '../../support/characters';

function propose(name, level, bonuses = {}, picks = []) {
  const weaponBonuses = Object.entries(bonuses).map(([to, amount]) => ({ to, amount }));
  const skill = getListedSkill(name, { weaponBonuses, picks });
  return proposePicks(makeCharacter({ enabled: ['weaponPicks'], level, skills: [skill] }), skill);
}

test.each([
  ['W.P. Energy Rifle', 4, { strike: 2 }, { strike: 2, damage: 1, range: 1 }],
  ['W.P. Sword', 4, { strike: 2, parry: 2 }, { strike: 2, parry: 2 }],
  ['W.P. Knife', 4, { strike: 2, parry: 2, throw: 2 }, { strike: 2, parry: 1, throw: 1 }],
  ['W.P. Archery', 3, { strike: 1, range: 20 }, { strike: 1, range: 2 }],
  ['W.P. Handguns', 2, { strike: 2 }, { strike: 1, damage: 1 }],
  ['W.P. Blunt', 1, {}, { strike: 1 }],
])('%s at level %i with %o on the sheet gets %o', (name, level, bonuses, expected) => {
  expect(countBy(propose(name, level, bonuses), (kind) => kind)).toEqual(expected);
});

test('keeps the picks already made, fills the rest, and breaks no rule', async () => {
  const bonus = fc.integer({ min: -1, max: 9 });
  await fc.assert(
    fc.property(
      fc.constantFrom('W.P. Sword', 'W.P. Rifles'),
      fc.integer({ min: 3, max: 25 }),
      fc.record({ strike: bonus, parry: bonus, entangle: bonus }),
      fc.shuffledSubarray(['strike', 'parry', 'range']),
      (name, level, bonuses, earlierPicks) => {
        const picks = propose(name, level, bonuses, earlierPicks);
        expect(picks).toHaveLength(level);
        expect(picks.slice(0, earlierPicks.length)).toEqual(earlierPicks);
        expect(picks.filter((pick, index) => pick === picks[index - 1])).toEqual([]);
        expect(Math.max(...Object.values(countBy(picks, (kind) => kind)))).toBeLessThanOrEqual(5);
      },
    ),
    { seed: 1, numRuns: 500 },
  );
});

test('proposes nothing while the rule is off', () => {
  const character = makeCharacter({ skills: [getListedSkill('W.P. Sword')] });
  expect(withProposedPicks(character)).toBe(character);
});
