import { expect, test } from 'vitest';
import {
  buildLevelOffer,
  listPointOptions,
  withDistributedPoints,
  withNewSkill,
  withoutNewSkill,
  withPoints,
  withTypedBonuses,
} from '../../src/core/advancement/level-offer';
import { createLevelDraft } from '../../src/core/advancement/level-up';
import { getListedSkill, getPartId, makeCharacter, makeSkill } from '../support/characters';

const buildBlankOffer = (character) => buildLevelOffer(character, createLevelDraft(character));
const createPointsCharacter = (...skills) =>
  makeCharacter({ enabled: ['skillPoints'], iq: 10, skills });

test('by the book, a level offers no points, picks or selections', () => {
  const sword = getListedSkill('W.P. Sword');
  expect(buildBlankOffer(makeCharacter({ skills: [sword] }))).toMatchObject({
    points: undefined,
    selections: undefined,
    proficienciesToPick: [],
    proficienciesToType: [sword],
  });
});

test('unspent points count as lost only while a skill can still take them', () => {
  const character = createPointsCharacter(makeSkill('A', 30));
  expect(buildBlankOffer(character).points).toEqual({ budget: 30, left: 30, toLose: 30 });
  const filled = buildLevelOffer(
    character,
    withPoints(createLevelDraft(character), getPartId('A'), 9),
  );
  expect(filled.points).toEqual({ budget: 30, left: 25, toLose: 0 });
  expect(listPointOptions(filled)).toMatchObject([{ rating: 30, ceiling: 35, amount: 5, max: 5 }]);
});

test('automatic distribution keeps manually assigned points', () => {
  const character = createPointsCharacter(makeSkill('A', 60, 20), makeSkill('B', 10, 20));
  const manualOffer = buildLevelOffer(
    character,
    withPoints(createLevelDraft(character), getPartId('A'), 18),
  );
  const spread = buildLevelOffer(character, withDistributedPoints(manualOffer));
  expect(listPointOptions(spread).map(({ amount }) => amount)).toEqual([20, 10]);
});

test('a new skill is added once, and removing it removes its points', () => {
  const character = createPointsCharacter();
  const newSkill = makeSkill('A', 30);
  const draft = withNewSkill(
    character,
    withNewSkill(character, createLevelDraft(character), newSkill),
    newSkill,
  );
  expect(draft.newSkills).toEqual([newSkill]);
  const offer = buildLevelOffer(character, withPoints(draft, getPartId('A'), 3));
  expect(withoutNewSkill(offer, newSkill.id)).toEqual(createLevelDraft(character));
});

test('under Skill categories a plain skill cannot be learned individually', () => {
  const character = makeCharacter({ enabled: ['categories'] });
  expect(
    withNewSkill(character, createLevelDraft(character), makeSkill('A', 30)).newSkills,
  ).toEqual([]);
});

test('entered W.P. bonuses are recorded as differences', () => {
  const sword = getListedSkill('W.P. Sword', { weaponBonuses: [{ to: 'strike', amount: 1 }] });
  const draft = withTypedBonuses(buildBlankOffer(makeCharacter({ skills: [sword] })), sword.id, [
    { to: 'strike', amount: 3 },
  ]);
  expect(draft.choices).toEqual([{ kind: 'bonus', skillId: sword.id, pick: 'strike', amount: 2 }]);
});
