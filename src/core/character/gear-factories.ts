import { hashNameToId } from '../id';
import { type Form, NO_ATTRIBUTES } from './character';
import {
  type Chance,
  type Counter,
  type FireMode,
  type Move,
  NO_GEAR,
  type Power,
  type Weapon,
} from './gear';

const createFactory =
  <Item>(defaults: Omit<Item, 'id' | 'name'>) =>
  (name: string, overrides: Partial<Item> = {}) =>
    ({ name, id: hashNameToId(name), ...defaults, ...overrides }) as Item;

export const createMove = createFactory<Move>({
  kind: 'move',
  bonus: 0,
  against: null,
  critical: 20,
  actions: 0,
});

export const createFireMode = createFactory<FireMode>({
  bonus: 0,
  halvesProficiency: false,
  damage: '',
  shots: 1,
  actions: 1,
});

export const createWeapon = createFactory<Weapon>({
  kind: null,
  proficiencyId: null,
  damage: '',
  range: null,
  rangeUnit: 'ft',
  bonuses: [],
  actions: 1,
  ammoId: null,
  fireModes: [],
  fireModeId: null,
});

export const createPower = createFactory<Power>({
  counterId: null,
  cost: 0,
  actions: 1,
  dice: '',
  strike: null,
  percent: null,
  saveAgainst: null,
});

export const createCounter = createFactory<Counter>({
  kind: 'other',
  max: 0,
  spent: 0,
  armourRating: null,
  partOf: null,
});

export const createChance = createFactory<Chance>({ kind: 'chance', percent: 0 });

export const createForm = createFactory<Form>({
  attributes: NO_ATTRIBUTES,
  perception: null,
  damageBonus: null,
  skillBonuses: [],
  ...NO_GEAR,
});
