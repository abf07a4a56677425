import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { revertLevel } from '../../../src/core/advancement/revert-level';
import { withRules } from '../../../src/core/advancement/table-rules';
import { getValidationWarnings } from '../../../src/core/advancement/validation-warnings';
import { removeSkill, withTotal } from '../../../src/core/character/skill-edits';
import { hashNameToId } from '../../../src/core/id';
import { PRESETS } from '../../../src/core/rules/presets';
import { anySwitches, SEEDED_RUNS } from '../../support/arbitrary';
import {
  getListedSkill,
  getPartId,
  getRatingByName,
  makeCharacter,
  makeSkill,
} from '../../support/characters';
import {
  gainLevel,
  makeBonusChoice,
  makePickChoice,
  makePointsChoice,
  makeSelectionChoice,
  makeSpecializeChoice,
  withOwedPicks,
} from '../../support/levels';

const prowl = getListedSkill('Prowl', { parts: [withTotal(getListedSkill('Prowl').parts[0], 98)] });
const SKILLS = [prowl, getListedSkill('Cook'), makeSkill('A', 40, 4), getListedSkill('W.P. Axe')];
const makeInitialCharacter = (enabled, iq = 4) =>
  withRules(makeCharacter({ iq, skills: SKILLS }), { ...makeCharacter().rules, enabled });

const anyName = fc.constantFrom('Prowl', 'Cook', 'A', 'W.P. Axe', 'W.P. Sword', 'Nothing');
const anyKind = fc.constantFrom('strike', 'parry', 'wit');
const anyLevel = fc.record({
  choices: fc.array(
    fc.oneof(
      fc
        .tuple(anyName, fc.integer({ min: -3, max: 30 }))
        .map(([name, amount]) => makePointsChoice(name, amount)),
      anyKind.map((kind) => makePickChoice('W.P. Axe', kind)),
      anyKind.map((kind) => makeBonusChoice('W.P. Axe', kind, 2)),
      anyName.map((name) => makeSpecializeChoice(name)),
      fc.constant(makeSelectionChoice('Rogue')),
    ),
    { maxLength: 10 },
  ),
  selectionsEarned: fc.nat(2),
  newSkills: fc
    .subarray(['Acrobatics', 'W.P. Sword', 'Cook'])
    .map((names) => names.map((name) => getListedSkill(name))),
});
const anyLevels = fc.array(anyLevel, { maxLength: 14, size: 'max' });
const applyDraft = (character, draft) => gainLevel(character, draft.choices, draft);

test('no series of level-ups exceeds a ceiling or the point budget of a level', async () => {
  let totalBought = 0;
  const property = fc.property(anyLevels, (levels) => {
    const character = levels.reduce(applyDraft, makeInitialCharacter(['skillPoints']));
    const sumPurchasedPoints = (choices, name) =>
      choices.reduce(
        (sum, choice) =>
          sum +
          (choice.kind === 'points' && (!name || choice.partId === getPartId(name))
            ? choice.amount
            : 0),
        0,
      );
    expect(
      sumPurchasedPoints(
        character.levels.flatMap(({ choices }) => choices),
        'A',
      ),
    ).toBeLessThanOrEqual(4 * levels.length);
    totalBought += sumPurchasedPoints(character.levels.flatMap(({ choices }) => choices));
    for (const { choices } of character.levels)
      expect(sumPurchasedPoints(choices)).toBeLessThanOrEqual(3 * 4);
  });
  await fc.assert(property, SEEDED_RUNS);
  expect(totalBought).toBeGreaterThan(0);
});

test('no series of level-ups makes a forbidden pick', async () => {
  let pickCount = 0;
  const property = fc.property(anyLevels, (levels) => {
    const { picks, extraSelections } = levels.reduce(
      applyDraft,
      makeInitialCharacter(['weaponPicks']),
    ).skills[3];
    expect(picks.length).toBeLessThanOrEqual(1 + levels.length + extraSelections);
    expect(picks.filter((kind, index) => kind === picks[index - 1] || kind === 'wit')).toEqual([]);
    pickCount += picks.length;
    for (const kind of picks)
      expect(picks.filter((other) => other === kind).length).toBeLessThanOrEqual(5);
  });
  await fc.assert(property, SEEDED_RUNS);
  expect(pickCount).toBeGreaterThan(0);
});

test('revertLevel undoes applyLevelUp', async () => {
  const property = fc.property(
    anySwitches,
    anyLevels,
    anyLevel,
    (enabled, earlierDrafts, lastDraft) => {
      const character = earlierDrafts.reduce(applyDraft, makeInitialCharacter(enabled));
      const after = applyDraft(character, lastDraft);
      expect(revertLevel(after)).toEqual(withOwedPicks(character, after));
    },
  );
  await fc.assert(property, SEEDED_RUNS);
});

test('a new skill starts at its base and adds its bonuses to related skills', () => {
  const character = gainLevel(makeInitialCharacter([]), [], {
    newSkills: [getListedSkill('Acrobatics')],
  });
  expect([
    getRatingByName(character, 'Acrobatics', { part: 'Back Flip' }),
    getRatingByName(character, 'Prowl'),
  ]).toEqual([60, 98 + 5 + 5]);
});

test('getValidationWarnings reports inconsistencies after an edit', () => {
  const character = gainLevel(makeInitialCharacter(['skillPoints'], 10), [
    makePointsChoice('A', 4),
    makePointsChoice('Cook', 5),
  ]);
  expect(getValidationWarnings(character)).toEqual([]);
  expect(
    getValidationWarnings({ ...character, attributes: { ...character.attributes, iq: 2 } }),
  ).toEqual([expect.stringMatching(/spent 9.*gives 6/)]);
  expect(getValidationWarnings(removeSkill(character, hashNameToId('Cook')))).toEqual([]);
  expect(getValidationWarnings({ ...character, level: 1 })).toEqual([
    expect.stringContaining('level 2'),
  ]);
  expect(getRatingByName(gainLevel({ ...character, level: 1 }), 'A')).toBe(44);
});

test('each preset enables the expected switches', () => {
  const skillMonkeySwitches =
    'noCaps countSuccesses attributeBonuses percentilePerception attributeChecks specializing weaponPicks synergies tiers';
  expect(Object.values(PRESETS).map(({ enabled }) => enabled.join(' '))).toEqual([
    '',
    skillMonkeySwitches,
    `${skillMonkeySwitches} categories`,
    'skillPoints rollOver opposed staticSkills commonSkills firstLevelCounts',
  ]);
});
