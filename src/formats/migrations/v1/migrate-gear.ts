import type { Counter } from '../../../core/character/gear';
import type { V2Gear, V2Skill } from '../v2/types';
import { createIdAllocator, findByExactName } from './ids';
import type { V1Character } from './schemas';

// Armour maps to `mdc`, because in version 1 its excess damage never overflowed to another counter.
const COUNTER_KIND_PATTERNS: [RegExp, Counter['kind']][] = [
  [/^(hit ?points|h\.?p\.?)$/i, 'hitPoints'],
  [/^s\.?d\.?c\.?$/i, 'sdc'],
  [/^(m\.?d\.?c\.?|armou?r)$/i, 'mdc'],
  [/^p\.?p\.?e\.?$/i, 'ppe'],
  [/^i\.?s\.?p\.?$/i, 'isp'],
  [/^actions$/i, 'actions'],
  [/^(ammunition|ammo)$/i, 'ammo'],
];

export const inferV1CounterKind = (name: string) =>
  COUNTER_KIND_PATTERNS.find(([pattern]) => pattern.test(name))?.[1] ?? 'other';

export const inferV1ActionCost = (moveName: string) =>
  Number(/^(strike|dodge|disarm|entangle)$/i.test(moveName));

export const inferV1ChanceKind = (name: string) =>
  /^coma\/death$/i.test(name) ? 'bonus' : 'chance';

function withIds<Item extends { name: string }>(items: Item[]) {
  const allocateId = createIdAllocator();
  return items.map((item) => ({ ...item, id: allocateId(item.name) }));
}

export const migrateGear = (v1Character: V1Character, skills: V2Skill[]): V2Gear => ({
  moves: withIds(v1Character.d20s).map(({ isSave, ...move }) => ({
    ...move,
    kind: isSave ? 'save' : 'move',
    actions: inferV1ActionCost(move.name),
  })),
  weapons: withIds(v1Character.weapons).map(({ use, proficiency, strikeBonus, ...weapon }) => ({
    ...weapon,
    kind: use,
    proficiencyId: findByExactName(skills, proficiency)?.id ?? null,
    bonuses: strikeBonus ? [{ to: 'strike', amount: strikeBonus }] : [],
    actions: 1,
    ammoId: null,
    ways: [],
    wayId: null,
  })),
  powers: withIds(v1Character.dice).map(({ formula, ...power }) => ({
    ...power,
    counterId: null,
    cost: 0,
    actions: 0,
    dice: formula,
    strike: null,
    percent: null,
    saveAgainst: null,
  })),
  counters: withIds(v1Character.counters).map((counter) => ({
    ...counter,
    kind: inferV1CounterKind(counter.name),
    armourRating: null,
    partOf: null,
  })),
  chances: withIds(v1Character.flats).map((chance) => ({
    ...chance,
    kind: inferV1ChanceKind(chance.name),
  })),
});
