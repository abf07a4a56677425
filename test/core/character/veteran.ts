import { createFamilySkill, createNativeLanguage } from '../../../src/catalog/catalog';
import {
  createChance,
  createCounter,
  createMove,
  createPower,
  createWeapon,
} from '../../../src/core/character/gear-factories';
import { listCombatOptions } from '../../../src/core/combat/combat-options';
import { hashNameToId } from '../../../src/core/id';
import { listSkillRollOptions } from '../../../src/core/rating/skill-roll-options';
import { getListedSkill, makeCharacter, withSheetTotals } from '../../support/characters';
import {
  gainLevel,
  makeBonusChoice,
  makePickChoice,
  makePointsChoice,
  makeSelectionChoice,
  makeSpecializeChoice,
  makeTraining,
  withSwitches,
} from '../../support/levels';

const SKILLS = [
  createNativeLanguage('Elven'),
  createFamilySkill('Language', 'Gobblely'),
  withSheetTotals(getListedSkill('Prowl'), 70),
  ...[
    'Acrobatics',
    'Climbing',
    'First Aid',
    'Paramedic',
    'Radio: Basic',
    'Mathematics: Basic',
    'Cook',
    'W.P. Axe',
  ].map((name) => getListedSkill(name)),
];

const GEAR = {
  moves: [
    createMove('Strike', { bonus: 2, critical: 18, actions: 1 }),
    createMove('Parry', { bonus: 4 }),
  ],
  weapons: [
    createWeapon('Hatchet', {
      kind: 'thrown',
      proficiencyId: hashNameToId('W.P. Axe'),
      damage: '1D6',
      ammoId: hashNameToId('Quiver'),
    }),
  ],
  powers: [createPower('Fire Bolt', { counterId: hashNameToId('Mana'), cost: 7, dice: '4D6' })],
  counters: [
    createCounter('Hit points', { kind: 'hitPoints', max: 20, spent: 25 }),
    createCounter('Toughness', { kind: 'sdc', max: 30 }),
    createCounter('Actions', { kind: 'actions', max: 4 }),
    createCounter('Mana', { kind: 'ppe', max: 40, spent: 9 }),
    createCounter('Quiver', { kind: 'ammo', max: 6 }),
    createCounter('Cuirass', { kind: 'mdc', max: 80 }),
    createCounter('Visor', { kind: 'mdc', max: 20, partOf: hashNameToId('Cuirass') }),
  ],
  chances: [createChance('Charm', { percent: 45 })],
};

/** Creates a character that uses every kind of reference, with the rules `on` enabled. */
export function createVeteran(enabled = []) {
  const levelOne = makeCharacter({
    enabled: ['skillPoints', 'specializing', 'weaponPicks'],
    iq: 18,
    skills: SKILLS,
    ...GEAR,
  });
  const levelTwo = gainLevel(levelOne, [
    makePointsChoice('Prowl', 3),
    makePointsChoice('Climbing', 4, 'rappel'),
    makeSpecializeChoice('Cook'),
    makePickChoice('W.P. Axe', 'strike'),
  ]);
  const withTraining = {
    ...levelTwo,
    training: makeTraining(['Physical', '+10 S.D.C.', 'Language: Gobblely'], {
      languageCount: 2,
      earned: 1,
    }),
  };
  const levelThree = gainLevel(
    withSwitches(withTraining, ['categories']),
    [makeSelectionChoice('Language: Gobblely'), makeBonusChoice('W.P. Axe', 'parry', 2)],
    { selectionsEarned: 1 },
  );
  const rollOptions = [...listSkillRollOptions(levelOne), ...listCombatOptions(levelOne)];
  return withSwitches({ ...levelThree, pins: rollOptions.map(({ request }) => request) }, enabled);
}
