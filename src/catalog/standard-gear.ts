import type { Chance, Counter } from '../core/character/gear';
import { createChance, createCounter } from '../core/character/gear-factories';

export const STANDARD_COUNTERS: Counter[] = [
  createCounter('Hit points', { kind: 'hitPoints' }),
  createCounter('S.D.C.', { kind: 'sdc' }),
  createCounter('M.D.C.', { kind: 'mdc' }),
  createCounter('Armour', { kind: 'mdc' }),
  createCounter('P.P.E.', { kind: 'ppe' }),
  createCounter('I.S.P.', { kind: 'isp' }),
  createCounter('Ammunition', { kind: 'ammo' }),
  createCounter('Actions', { kind: 'actions' }),
  ...['Gold', 'Credits', 'Experience'].map((name) => createCounter(name, { kind: 'tally' })),
];

export const STANDARD_CHANCES: Chance[] = [
  createChance('Trust/intimidate'),
  createChance('Charm/impress'),
  createChance('Coma/death', { kind: 'bonus' }),
];

export const WEAPON_KIND_NAMES = { melee: 'In hand', thrown: 'Thrown', ranged: 'Gun or bow' };
