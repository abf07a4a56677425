import { expect, test } from 'vitest';
import { createFamilySkill } from '../../../src/catalog/catalog';
import { removeDanglingSkillKeys } from '../../../src/catalog/dangling-skill-keys';
import { addPickedSkill, withNativeLanguage } from '../../../src/catalog/native-language';
import {
  findLateLearnedSkills,
  findLateLearnedTieredSkills,
} from '../../../src/core/advancement/late-learned-skills';
import { buildLevelOffer, withDistributedPoints } from '../../../src/core/advancement/level-offer';
import { createLevelDraft } from '../../../src/core/advancement/level-up';
import { syncProposedTraining } from '../../../src/core/advancement/table-rules';
import { getSingleSkillCost } from '../../../src/core/advancement/training';
import {
  addSkill,
  enterTotal,
  removeSkill,
  updateSkill,
} from '../../../src/core/character/skill-edits';
import { hashNameToId } from '../../../src/core/id';
import { importSheet } from '../../import/import-helpers';
import {
  getListedSkill,
  getRatingByName,
  makeCharacter,
  makeSkill,
  withSheetTotals,
} from '../../support/characters';
import {
  gainLevel,
  makePointsChoice,
  makeSelection,
  makeTrainedCharacter,
  makeTraining,
  withSwitches,
} from '../../support/levels';

const SPANISH = createFamilySkill('Language', 'Spanish');

function withFirstSkillTotal(character, total) {
  const [{ id, parts }] = character.skills;
  return updateSkill(character, id, { parts: enterTotal(character, parts, 0, total) });
}

test.each([
  [11, []],
  [18, []],
  [18, ['firstLevelCounts']],
])('under Skill points, a typed total of 46 rates 46: I.Q. %i, with %j', (iq, extraSwitches) => {
  const atLevel1 = makeCharacter({
    enabled: ['skillPoints', ...extraSwitches],
    iq,
    skills: [makeSkill('A', 40)],
  });
  const atLevel2 = gainLevel(atLevel1, [makePointsChoice('A', 1)]);
  const edited = withFirstSkillTotal(atLevel2, 46);
  const later = [gainLevel(edited), gainLevel(edited, [makePointsChoice('A', 3)])];
  const variants = [withFirstSkillTotal(atLevel1, 46), edited, withSwitches(edited, []), ...later];
  expect(variants.map((character) => getRatingByName(character, 'A'))).toEqual([
    46, 46, 46, 46, 49,
  ]);
  expect(withFirstSkillTotal(edited, null)).toEqual(atLevel2);
});

test('withDistributedPoints keeps manually allocated points', () => {
  const character = makeCharacter({
    enabled: ['skillPoints'],
    iq: 2,
    skills: [makeSkill('A', 60), makeSkill('B', 30)],
  });
  const offer = buildLevelOffer(character, {
    ...createLevelDraft(character),
    choices: [makePointsChoice('A', 5)],
  });
  expect(withDistributedPoints(offer).choices).toEqual([
    makePointsChoice('A', 5),
    makePointsChoice('B', 1),
  ]);
});

test('an extra selection at double cost adds 5 to a typed Domestic total', () => {
  const skills = [
    withSheetTotals(getListedSkill('Cook', { extraSelections: 1, doubleCost: true }), 60),
  ];
  expect(getRatingByName(makeCharacter({ enabled: ['specializing'], skills }), 'Cook')).toBe(65);
});

test('the native base and gain apply only while native is set, and a typed total is kept', () => {
  const character = makeCharacter({ level: 3, skills: [SPANISH] });
  const marked = withNativeLanguage(character, SPANISH.id);
  const replaced = addPickedSkill(marked, getListedSkill('Language: Native Tongue'));
  const totalled = withNativeLanguage(withFirstSkillTotal(character, 70), SPANISH.id);
  const variants = [character, marked, replaced, totalled];
  expect(variants.map((variant) => getRatingByName(variant, SPANISH.name))).toEqual([
    56, 90, 56, 70,
  ]);
  expect(withNativeLanguage(marked, null)).toEqual(character);
});

test.each([
  ['Language: Spanish 55%', false],
  ['Language: Spanish 85%', true],
  ['Language: Spanish (native) 55%', true],
])('B7: a sheet with only %s', async (line, native) => {
  const { character } = await importSheet(`Ann\nlevel 1\n${line}`);
  expect(character.skills.map((skill) => skill.native)).toEqual([native]);
});

test('proposes a later learnedAt for a total that is short by at least one level of gain', () => {
  const getProposedLevel = (total) =>
    findLateLearnedSkills(
      makeCharacter({ level: 6, skills: [withSheetTotals(makeSkill('A', 25), total)] }),
    )[0]?.learnedAt;
  expect([60, 46, 45, 35, 5, 98].map(getProposedLevel)).toEqual([
    undefined,
    undefined,
    2,
    4,
    6,
    undefined,
  ]);
});

test('tiers only propose a later learnedAt, and count growth from it once it is accepted', () => {
  const byTheBook = makeCharacter({ level: 6, skills: [withSheetTotals(makeSkill('A', 25), 35)] });
  const tiered = withSwitches(byTheBook, ['tiers']);
  const accepted = updateSkill(tiered, hashNameToId('A'), { learnedAt: 4 });
  const variants = [byTheBook, tiered, accepted];
  expect(variants.map((character) => findLateLearnedTieredSkills(character).length)).toEqual([
    0, 1, 0,
  ]);
  expect(variants.map((character) => getRatingByName(character, 'A'))).toEqual([35, 70, 55]);
});

test('never proposes a level that was gained in the app as learnedAt', () => {
  expect(
    findLateLearnedSkills(
      gainLevel(makeCharacter({ skills: [withSheetTotals(makeSkill('A', 25), 10)] })),
    ),
  ).toEqual([]);
});

test('a language learned after level 1 costs a selection, even if a free starting language is unused', () => {
  const character = makeTrainedCharacter([], { training: makeTraining([], { languageCount: 2 }) });
  const later = gainLevel(character, [], { selectionsEarned: 1, newSkills: [SPANISH] });
  expect([addSkill(character, SPANISH), later].map(getSingleSkillCost)).toEqual([0, 1]);
});

test('adding skills recomputes a proposed training but not a manually chosen one', () => {
  const getSelectionsAfterEntry = (initial) =>
    [...'ABCDE'].reduce(
      (character, name) =>
        syncProposedTraining(
          character,
          addSkill(character, makeSkill(name, 30, 5, { categories: ['Rogue'] })),
        ),
      initial,
    ).training.selections;
  expect(getSelectionsAfterEntry(withSwitches(makeCharacter(), ['categories']))).toEqual([
    makeSelection('Rogue'),
  ]);
  expect(getSelectionsAfterEntry(makeTrainedCharacter(['Pilot']))).toEqual([
    makeSelection('Pilot'),
  ]);
});

test('removing a custom skill removes references to its key, but keeps references to a catalogue skill', () => {
  const makeSkillReferencing = (...keys) =>
    makeSkill('A', 30, 5, {
      grantedBonuses: keys.map((to) => ({ to, amount: 5 })),
      helpers: keys,
      droppedHelpers: keys,
      covers: keys,
      opposedBy: keys,
    });
  const character = makeCharacter({
    skills: [
      makeSkillReferencing('Knots', 'Prowl'),
      makeSkill('Knots', 30),
      getListedSkill('Prowl'),
    ],
  });
  const removed = removeSkill(removeSkill(character, hashNameToId('Knots')), hashNameToId('Prowl'));
  expect(removeDanglingSkillKeys(character, removed).skills).toEqual([
    makeSkillReferencing('Prowl'),
  ]);
});
