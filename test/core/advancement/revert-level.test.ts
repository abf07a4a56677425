import { expect, test } from 'vitest';
import { addSelection, removeSelection } from '../../../src/core/advancement/category-builder';
import { applyInPlayGains } from '../../../src/core/advancement/in-play-gains';
import { canRevertLevel, revertLevel } from '../../../src/core/advancement/revert-level';
import { togglePin } from '../../../src/core/character/pins';
import { addSkill, updateSkill, withTotal } from '../../../src/core/character/skill-edits';
import { hashNameToId } from '../../../src/core/id';
import { adjustSheetTotals } from '../../../src/core/rules/sheet-totals';
import { listSelections } from '../../../src/core/rules/skill-categories';
import {
  getListedSkill,
  getRatingByName,
  makeCharacter,
  makeSkill,
  makeSkillRequest,
  withSheetTotals,
} from '../../support/characters';
import {
  gainLevel,
  makeBonusChoice,
  makePickChoice,
  makeSelection,
  makeSpecializeChoice,
  makeTrainedCharacter,
  makeTraining,
} from '../../support/levels';

const AXE = 'W.P. Axe';

test('only a level gained in the app can be reverted', () => {
  const entered = makeCharacter({
    level: 4,
    skills: [withSheetTotals(getListedSkill('Prowl'), 70)],
  });
  const gained = gainLevel(entered);
  expect([entered, gained, revertLevel(gained)].map(canRevertLevel)).toEqual([false, true, false]);
  expect(revertLevel(entered)).toBe(entered);
  expect(
    [gained, revertLevel(gained)].map((character) => getRatingByName(character, 'Prowl')),
  ).toEqual([75, 70]);
});

test('removes a skill learned at that level and its pin, even if the editor added it', () => {
  const atLevel1 = makeCharacter({ skills: [withSheetTotals(getListedSkill('Prowl'), 70)] });
  const atLevel2 = gainLevel(atLevel1);
  const learned = adjustSheetTotals(
    atLevel2,
    addSkill(atLevel2, getListedSkill('Acrobatics', { learnedAt: 2 })),
  );
  expect(revertLevel(togglePin(learned, makeSkillRequest('Acrobatics', 'Back Flip')))).toEqual(
    atLevel1,
  );
});

test('keeps a skill whose learnedAt was edited to an earlier level', () => {
  const atLevel2 = gainLevel(makeCharacter(), [], { newSkills: [getListedSkill('Cook')] });
  expect(revertLevel(updateSkill(atLevel2, hashNameToId('Cook'), { learnedAt: 1 })).skills).toEqual(
    [getListedSkill('Cook')],
  );
});

test('removes the pick of that level even if the editor added it, and keeps a pick owed from earlier', () => {
  const atLevel2 = gainLevel(
    makeCharacter({ enabled: ['weaponPicks'], skills: [getListedSkill(AXE)] }),
  );
  const picked = updateSkill(atLevel2, hashNameToId(AXE), { picks: ['strike', 'parry'] });
  expect(revertLevel(picked).skills[0].picks).toEqual(['strike']);
});

test('removes an extra selection and the pick it granted, even after a rename', () => {
  const atLevel1 = makeCharacter({
    enabled: ['weaponPicks'],
    skills: [getListedSkill(AXE, { picks: ['strike'] })],
  });
  const atLevel2 = gainLevel(atLevel1, [
    makeSpecializeChoice(AXE),
    makePickChoice(AXE, 'parry'),
    makePickChoice(AXE, 'throw'),
  ]);
  const renameAxe = (character) => updateSkill(character, hashNameToId(AXE), { name: 'Axes' });
  expect(atLevel2.skills[0].picks).toHaveLength(3);
  expect(revertLevel(renameAxe(atLevel2))).toEqual(renameAxe(atLevel1));
});

test('subtracts the typed W.P. bonus of that level and keeps a later correction', () => {
  const atLevel2 = gainLevel(makeCharacter({ skills: [getListedSkill(AXE)] }), [
    makeBonusChoice(AXE, 'strike', 2),
  ]);
  const corrected = updateSkill(atLevel2, hashNameToId(AXE), {
    weaponBonuses: [{ to: 'strike', amount: 3 }],
  });
  expect(revertLevel(corrected).skills[0].weaponBonuses).toEqual([{ to: 'strike', amount: 1 }]);
});

test('removes a selection earned at that level, even if the category builder spent it', () => {
  const atLevel1 = makeTrainedCharacter(['Rogue']);
  const atLevel2 = gainLevel(atLevel1, [], { selectionsEarned: 1 });
  const spent = addSelection(atLevel2, makeSelection('Pilot'));
  expect(listSelections(spent)).toEqual(['Rogue', 'Pilot'].map(makeSelection));
  expect(revertLevel(spent)).toEqual(atLevel1);
  expect(removeSelection(spent, makeSelection('Pilot'))).toEqual(atLevel2);
});

test('removes a selection spent later when the level that earned it is reverted', () => {
  const atLevel1 = makeTrainedCharacter(['Rogue']);
  const atLevel3 = gainLevel(gainLevel(atLevel1, [], { selectionsEarned: 1 }));
  const atLevel2 = revertLevel(addSelection(atLevel3, makeSelection('Pilot')));
  expect(listSelections(atLevel2)).toEqual(['Rogue', 'Pilot'].map(makeSelection));
  expect(revertLevel(atLevel2)).toEqual(atLevel1);
});

test('keeps a selection made before the level, even an overspent one', () => {
  const atLevel1 = makeTrainedCharacter([], {
    training: makeTraining(['Rogue', 'Pilot'], { classCount: 5 }),
  });
  expect(revertLevel(gainLevel(atLevel1, [], { selectionsEarned: 1 }))).toEqual(atLevel1);
});

test('removes extra selections, W.P. bonuses and skills gained in play at that level', () => {
  const atLevel1 = makeCharacter({
    enabled: ['specializing'],
    skills: [
      withSheetTotals(getListedSkill('Prowl', { extraSelections: 1 }), 70),
      getListedSkill(AXE),
    ],
  });
  const edited = [
    (character) => updateSkill(character, hashNameToId('Prowl'), { extraSelections: 3 }),
    (character) => updateSkill(character, hashNameToId('Prowl'), { extraSelections: 2 }),
    (character) =>
      updateSkill(character, hashNameToId(AXE), { weaponBonuses: [{ to: 'strike', amount: 2 }] }),
    (character) => addSkill(character, getListedSkill('Acrobatics')),
  ].reduce(
    (character, change) => applyInPlayGains(character, change(character)),
    gainLevel(atLevel1),
  );
  expect(getRatingByName(edited, 'Prowl')).toBe(70 + 5 + 20 + 5);
  expect(revertLevel(edited)).toEqual(atLevel1);
});

test('a total typed at the reverted level gives no free growth when the level is regained', () => {
  const atLevel2 = gainLevel(
    makeCharacter({ enabled: ['skillPoints'], skills: [makeSkill('A', 40)] }),
  );
  const parts = [{ ...withTotal(atLevel2.skills[0].parts[0], 46), boughtThrough: 2 }];
  const edited = updateSkill(atLevel2, hashNameToId('A'), { parts });
  const reverted = revertLevel(edited);
  expect(
    [edited, reverted, gainLevel(reverted)].map((character) => getRatingByName(character, 'A')),
  ).toEqual([46, 46, 46]);
});
