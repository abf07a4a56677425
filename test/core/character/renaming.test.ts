import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { listPurchasableParts } from '../../../src/core/advancement/point-spending';
import { revertLevel } from '../../../src/core/advancement/revert-level';
import { countRemainingSelections } from '../../../src/core/advancement/training';
import { isPinned } from '../../../src/core/character/character';
import { GEAR_LIST_NAMES } from '../../../src/core/character/gear';
import { removeDanglingReferences } from '../../../src/core/character/references';
import { addSkill, updateSkill } from '../../../src/core/character/skill-edits';
import { listCombatOptions } from '../../../src/core/combat/combat-options';
import { buildCombatRoll } from '../../../src/core/combat/combat-roll';
import { getActiveCounters, getRemainingAmount } from '../../../src/core/combat/counters';
import { hashNameToId } from '../../../src/core/id';
import { buildSkillCheck } from '../../../src/core/rating/checks';
import { listSkillRollOptions } from '../../../src/core/rating/skill-roll-options';
import { anySwitches, SEEDED_RUNS } from '../../support/arbitrary';
import {
  getListedSkill,
  getRatingByName,
  makeCharacter,
  makeSkill,
  makeSkillRequest,
} from '../../support/characters';
import { gainLevel, makePointsChoice } from '../../support/levels';
import { createVeteran } from './veteran';

const DISPLAY_FIELDS = ['label', 'name'];
const withoutDisplayFields = (value) =>
  JSON.parse(
    JSON.stringify(value, (key, fieldValue) =>
      DISPLAY_FIELDS.includes(key) ? undefined : fieldValue,
    ),
  );

function snapshotComputedValues(character) {
  const requests = [...listSkillRollOptions(character), ...listCombatOptions(character)].map(
    ({ request }) => request,
  );
  const rolls = requests.map(
    (request) => buildSkillCheck(character, request) ?? buildCombatRoll(character, request),
  );
  expect(rolls.some((roll) => roll?.terms)).toBe(true);
  return withoutDisplayFields({
    requests,
    rolls,
    pinned: requests.map((request) => isPinned(character, request)),
    counters: getActiveCounters(character).map(getRemainingAmount),
    room: listPurchasableParts(character).map(({ room }) => room),
    selections: countRemainingSelections(character),
    pins: character.pins,
    levels: character.levels,
  });
}

/** Includes names that would change behavior if any logic depended on a display name. */
const nameArbitrary = fc.oneof(
  fc.constantFrom(
    'W.P. Sword',
    'Language: Elven',
    'Hit points',
    'S.D.C.',
    'Strike',
    'Parry',
    'Actions',
    'Radio: Basic',
    'Prowl',
    'Perception',
    '',
  ),
  fc.string({ maxLength: 8 }),
);

/** A null in `names` leaves the corresponding item's name unchanged. */
function renameAllItems(character, names) {
  const remainingNames = [...names];
  const renameItem = (item) => ({ ...item, name: remainingNames.pop() ?? item.name });
  return removeDanglingReferences({
    ...character,
    skills: character.skills.map((ownedSkill) => ({
      ...renameItem(ownedSkill),
      parts: ownedSkill.parts.map(renameItem),
    })),
    ...Object.fromEntries(GEAR_LIST_NAMES.map((kind) => [kind, character[kind].map(renameItem)])),
  });
}

test('renaming changes no computed value, pin or point, also after gaining or reverting a level', async () => {
  const namesArbitrary = fc.array(fc.option(nameArbitrary, { freq: 2 }), {
    minLength: 50,
    maxLength: 50,
  });
  const property = fc.property(anySwitches, namesArbitrary, (enabled, names) => {
    const character = createVeteran(enabled);
    for (const transform of [(unchanged) => unchanged, gainLevel, revertLevel])
      expect(snapshotComputedValues(transform(renameAllItems(character, names)))).toEqual(
        snapshotComputedValues(transform(character)),
      );
  });
  await fc.assert(property, { ...SEEDED_RUNS, numRuns: 50 });
});

test('a renamed skill keeps its points and the bonus that another skill grants it', () => {
  const initial = makeCharacter({
    enabled: ['skillPoints'],
    skills: [getListedSkill('Prowl'), getListedSkill('Acrobatics')],
  });
  const character = updateSkill(
    gainLevel(initial, [makePointsChoice('Prowl', 3)]),
    hashNameToId('Prowl'),
    { name: 'Sneak' },
  );
  expect(getRatingByName(character, 'Sneak')).toBe(25 + 3 + 5);
});

test("a new skill with a renamed skill's old name inherits none of its pins or points", () => {
  const initial = makeCharacter({
    enabled: ['skillPoints'],
    skills: [makeSkill('Knots', 40)],
    pins: [makeSkillRequest('Knots')],
  });
  const ropes = updateSkill(
    gainLevel(initial, [makePointsChoice('Knots', 5)]),
    hashNameToId('Knots'),
    {
      name: 'Ropes',
    },
  );
  const character = addSkill(ropes, makeSkill('Knots', 20));
  expect([getRatingByName(character, 'Ropes'), getRatingByName(character, 'Knots')]).toEqual([
    45, 20,
  ]);
  const pinned = listSkillRollOptions(character).filter(({ request }) =>
    isPinned(character, request),
  );
  expect(pinned.map(({ label }) => label)).toEqual(['Ropes']);
});
