import { afterEach, beforeEach, describe, expect, test } from 'vitest';
import { createFamilySkill } from '../../src/catalog/catalog';
import { withForeignLanguage, withNativeLanguage } from '../../src/catalog/native-language';
import { applySkillLineEntry, parseSkillLine } from '../../src/catalog/skill-line';
import { listRaiseOptions } from '../../src/core/advancement/raises';
import { revertLevel } from '../../src/core/advancement/revert-level';
import { applyActiveForm } from '../../src/core/character/forms';
import { createCounter, createForm, createMove } from '../../src/core/character/gear-factories';
import { enterTotal } from '../../src/core/character/skill-edits';
import { hashNameToId } from '../../src/core/id';
import { isNative } from '../../src/core/rules/native-language';
import { PRESETS } from '../../src/core/rules/presets';
import { saveCharacter } from '../../src/state/characters';
import { createActiveCharacterHandle } from '../../src/state/editing';
import { createEditorSession } from '../../src/ui/screens/editor/editor-session';
import { withFields } from '../state/helpers';
import {
  getListedSkill,
  getRatingByName,
  makeCharacter,
  withSheetTotals,
} from '../support/characters';
import { gainLevel, makePointsChoice, withSwitches } from '../support/levels';
import { closeBrowser, openBrowser, openTab } from '../support/tab';

beforeEach(() => {
  openBrowser();
});
afterEach(closeBrowser);

/** Returns `character` after `updates`, made in one editor session. */
async function applyEdits(character, isGainedInPlay, ...updates) {
  const tab = await openTab();
  saveCharacter(tab, { ...character, id: crypto.randomUUID() });
  const session = createEditorSession(createActiveCharacterHandle(tab));
  session.isGainedInPlay.value = isGainedInPlay;
  for (const update of updates) session.subject.edit(update);
  return session.subject.character;
}
const correct = (character, ...updates) => applyEdits(character, false, ...updates);
const gainInPlay = (character, ...updates) => applyEdits(character, true, ...updates);
const typeLine = (character, line) =>
  parseSkillLine(character, line).reduce(applySkillLineEntry, character);
const withIq = (iq) => (character) => ({
  ...character,
  attributes: { ...character.attributes, iq },
});
const getProwl = (character) => getRatingByName(character, 'Prowl');
const makePointsCharacter = (fields = {}) =>
  makeCharacter({ enabled: ['skillPoints'], iq: 11, ...fields });

describe('a typed total', () => {
  const getDoctorRatings = (character) =>
    ['diagnose', 'treat'].map((part) => getRatingByName(character, 'Medical Doctor', { part }));

  test.each([[[]], [PRESETS.optional.enabled]])('Sd: sets both percentages, with %j', (enabled) => {
    const typed = typeLine(makeCharacter({ level: 9, iq: 18, enabled }), 'medical doctor 50');
    expect(getDoctorRatings(typed)).toEqual([50, 40]);
    expect(getDoctorRatings(typeLine(typed, 'medical doctor 70'))).toEqual([70, 60]);
  });

  test('Sd: the second total follows each keystroke, unless it was entered', () => {
    const typeFirstTotal = (parts, ...totals) =>
      totals
        .reduce((previous, total) => enterTotal(makeCharacter(), previous, 0, total), parts)
        .map(({ total }) => total);
    const doctor = getListedSkill('Medical Doctor');
    expect(typeFirstTotal(doctor.parts, 5, 50)).toEqual([50, 40]);
    expect(typeFirstTotal(doctor.parts, 5, 50, null)).toEqual([null, null]);
    expect(typeFirstTotal(withSheetTotals(doctor, 75, 70).parts, null, 9, 90)).toEqual([90, 70]);
  });

  test.each([[PRESETS.optional.enabled], [['commonSkills']]])(
    'Se: includes the bonus of a common skill, with %j',
    (enabled) => {
      const character = makeCharacter({ level: 3, iq: 17, enabled });
      expect(getRatingByName(typeLine(character, 'barter 46'), 'Barter')).toBe(46);
    },
  );

  test('without one, a common skill adds its bonus', () => {
    const character = typeLine(makeCharacter({ enabled: ['commonSkills'] }), 'barter');
    expect(getRatingByName(character, 'Barter')).toBe(32);
  });

  test('takes I.Q. gained in play only while Skill points is off', async () => {
    const gained = await gainInPlay(
      typeLine(makePointsCharacter(), 'prowl 50'),
      withIq(1),
      withIq(18),
    );
    const variants = [gained, withSwitches(gained, []), typeLine(gained, 'prowl 60')];
    expect(variants.map(getProwl)).toEqual([50, 54, 60]);
  });

  test('does not take the I.Q. of a form under Skill points', () => {
    const form = withIq(20)(createForm('Morphus'));
    const character = makePointsCharacter({ forms: [form], formId: form.id });
    expect(getProwl(applyActiveForm(typeLine(character, 'prowl 50')))).toBe(50);
  });

  test('retyped under Skill points, loses only the points of each reverted level', () => {
    const level2 = gainLevel(typeLine(makePointsCharacter(), 'prowl 50'), [
      makePointsChoice('Prowl', 2),
    ]);
    const retyped = typeLine(gainLevel(level2, [makePointsChoice('Prowl', 8)]), 'prowl 60');
    const variants = [retyped, revertLevel(retyped), revertLevel(revertLevel(retyped))];
    expect(variants.map(getProwl)).toEqual([60, 52, 50]);
  });

  test('still needs points after the level is corrected downward', async () => {
    const typed = typeLine(makePointsCharacter({ level: 5 }), 'prowl 50');
    const corrected = await correct(typed, withFields({ level: 3 }));
    expect(getProwl(gainLevel(corrected, [makePointsChoice('Prowl', 1)]))).toBe(51);
  });

  test.each([
    [[], 55],
    [['skillPoints'], 52],
  ])(
    'takes the growth of a level once, if Level is lowered, with %j',
    async (enabled, expected) => {
      const typed = typeLine(makeCharacter({ level: 3, enabled }), 'prowl 50');
      const raised = gainLevel(typed, [makePointsChoice('Prowl', 2)]);
      const lowered = await correct(raised, withFields({ level: 3 }));
      const retyped = await correct(raised, withFields({ level: 1 }), withFields({ level: 4 }));
      expect([lowered, gainLevel(lowered), retyped].map(getProwl)).toEqual([
        50,
        expected,
        expected,
      ]);
    },
  );
});

describe('the native language', () => {
  const createLanguage = (name, total) =>
    withSheetTotals(createFamilySkill('Language', name), total);
  const listNativeNames = (character) =>
    character.skills.filter((skill) => isNative(character, skill)).map(({ name }) => name);
  const foreigner = makeCharacter({
    skills: [createLanguage('Spanish', 84), createLanguage('Elven', 83)],
  });

  test('B7: no gain makes a language native', async () => {
    const variants = [
      gainLevel(foreigner),
      gainLevel(gainLevel(foreigner)),
      await gainInPlay(foreigner, withIq(18)),
      await gainInPlay(foreigner, withFields({ level: 4 })),
    ];
    expect(variants.flatMap(listNativeNames)).toEqual([]);
  });

  test('stays when another language overtakes it', () => {
    const american = createLanguage('American', 86);
    const skills = [
      { ...american, parts: [{ ...american.parts[0], gain: 1 }] },
      createLanguage('Spanish', 85),
    ];
    expect(listNativeNames(gainLevel(makeCharacter({ skills })))).toEqual(['Language: American']);
  });

  test('can be entered, set and cleared after a level', () => {
    const raised = gainLevel(foreigner);
    const entered = typeLine(raised, 'Language: American 86');
    const [spanish, , american] = entered.skills;
    expect(
      [
        entered,
        withNativeLanguage(raised, spanish.id),
        withForeignLanguage(entered, american.id),
      ].map(listNativeNames),
    ).toEqual([['Language: American'], ['Language: Spanish'], []]);
  });
});

test('points in a draft are not spent while Skill points is off', () => {
  const behind = gainLevel(makePointsCharacter({ skills: [getListedSkill('Prowl')] }));
  const raised = gainLevel(withSwitches(behind, []), [makePointsChoice('Prowl', 5)]);
  expect(getProwl(withSwitches(raised, ['skillPoints']))).toBe(30);
});

describe('a move', () => {
  const makeRaise = (name, amount) => ({
    kind: 'raise',
    stat: 'moves',
    id: hashNameToId(name),
    formId: null,
    amount,
  });
  const withMoves = (bonuses) =>
    withFields({
      moves: Object.entries(bonuses).map(([name, bonus]) => createMove(name, { bonus })),
    });
  const fighter = withMoves({ Parry: 2, Strike: 0, Poison: 2 })(makeCharacter());

  test('gets its first bonus from a level, and loses it with that level', () => {
    expect(listRaiseOptions(fighter, null).unlisted.map(({ name }) => name)).toEqual(
      expect.arrayContaining(['Disarm', 'Automatic dodge', 'Lethal poison']),
    );
    const raised = gainLevel(
      fighter,
      ['Strike', 'Disarm', 'Lethal poison'].map((name) => makeRaise(name, 1)),
    );
    expect(raised.moves.slice(1)).toMatchObject([
      { name: 'Strike', bonus: 1 },
      { name: 'Poison', bonus: 2 },
      { name: 'Disarm', bonus: 1, actions: 1 },
      { name: 'Lethal poison', bonus: 3, against: 14 },
    ]);
    expect(revertLevel(raised)).toEqual(fighter);
  });

  test('gained in play is reverted with the level, like actions and the damage bonus', async () => {
    const withActions = (max) =>
      withFields({ counters: [createCounter('Actions', { kind: 'actions', max })] });
    const gained = await gainInPlay(
      gainLevel(withActions(4)(fighter)),
      withMoves({ Strike: 0, Poison: 2 }),
      withMoves({ Parry: 3, Strike: 0, Poison: 2, Disarm: 1 }),
      withMoves({ Parry: 3, Strike: 0, Poison: 2, Disarm: 12 }),
      withActions(5),
      withFields({ damageBonus: 2 }),
    );
    expect(revertLevel(gained)).toMatchObject({
      moves: fighter.moves,
      counters: [{ max: 4 }],
      damageBonus: 0,
    });
  });

  test('added as a correction stays when the level is reverted', async () => {
    const corrected = await correct(gainLevel(fighter), withMoves({ Disarm: 1 }));
    expect(revertLevel(corrected).moves).toEqual(corrected.moves);
  });
});
