import { expect, test } from 'vitest';
import { addGear, removeGear, renameGearItem } from '../../../src/core/character/gear-edits';
import {
  createCounter,
  createForm,
  createMove,
  createPower,
  createWeapon,
} from '../../../src/core/character/gear-factories';
import { makeCharacter } from '../../support/characters';

const suit = createForm('Suit');
const rifle = { list: 'weapons', item: createWeapon('Rifle'), shots: 20 };

test("a form's weapon and ammunition get ids distinct from the character's", () => {
  const armed = addGear(makeCharacter({ forms: [suit] }), null, rifle).character;
  const [form] = addGear(armed, suit.id, rifle).character.forms;
  expect(form.weapons[0].id).not.toBe(armed.weapons[0].id);
  expect(form.weapons[0].ammoId).not.toBe(armed.weapons[0].ammoId);
});

test("a form's move or counter reuses the id of the item that it overrides", () => {
  const character = makeCharacter({
    forms: [suit],
    moves: [createMove('Strike', { critical: 18 })],
    counters: [createCounter('Attacks', { kind: 'actions' })],
  });
  const strike = addGear(character, suit.id, {
    list: 'moves',
    item: createMove('Strike'),
    explicitFields: { bonus: 6 },
  });
  expect(strike.character.forms[0].moves).toEqual([{ ...character.moves[0], bonus: 6 }]);
  const item = createCounter('Actions', { kind: 'actions' });
  expect(addGear(character, suit.id, { list: 'counters', item }).id).toBe(character.counters[0].id);
});

test('ammunition is renamed with its weapon and removed with the last weapon that uses it', () => {
  const { character: armed, id } = addGear(makeCharacter(), null, rifle);
  expect(renameGearItem(armed, null, 'weapons', id, 'Gun').counters[0].name).toBe('Gun shots');
  expect(removeGear(armed, null, 'weapons', id).counters).toEqual([]);
  const pistol = createWeapon('Pistol', { ammoId: armed.counters[0].id });
  const withTwoWeapons = { ...armed, weapons: [...armed.weapons, pistol] };
  expect(removeGear(withTwoWeapons, null, 'weapons', id).counters).toHaveLength(1);
});

test("a form's power uses the character's existing cost counter", () => {
  const ppe = createCounter('P.P.E.', { kind: 'ppe' });
  const character = makeCharacter({ forms: [suit], counters: [{ ...ppe, max: 80 }] });
  const after = addGear(character, suit.id, {
    list: 'powers',
    item: createPower('Bolt'),
    costCounter: ppe,
  }).character;
  expect(after.counters).toEqual(character.counters);
  expect(after.forms[0]).toMatchObject({ counters: [], powers: [{ counterId: ppe.id }] });
});
