import { isEqual } from 'es-toolkit';
import { STANDARD_CHANCES } from '../../catalog/standard-gear';
import { type Counter, type Gear, type Move, STRIKE_ID } from '../../core/character/gear';
import {
  createNameMatcher,
  formatAmmoName,
  SINGLETON_COUNTER_KINDS,
} from '../../core/character/gear-edits';
import {
  createChance,
  createCounter,
  createMove,
  createPower,
} from '../../core/character/gear-factories';
import type { Skill } from '../../core/character/skill';
import { STANDARD_MOVES } from '../../core/character/standard-moves';
import { findById, hashNameToId } from '../../core/id';
import type { ParsedCounter, ParsedField, ParsedPower } from '../parsed-sheet';
import { buildWeapon } from './weapons';

export const filterFieldsByKind = <Kind extends ParsedField['kind']>(
  fields: ParsedField[],
  kind: Kind,
) => fields.filter((field): field is ParsedField & { kind: Kind } => field.kind === kind);

/** Deduplicates by `id`, keeping the last item at the index of the first. */
export const dedupeById = <Item extends { id: string }>(items: Item[]) => [
  ...new Map(items.map((item) => [item.id, item])).values(),
];

/**
 * Drops exact duplicates, capitalizes names, and gives a repeated name a numeric suffix: "Knife 2".
 */
function assignUniqueNames<Field extends { name: string; isLocation?: boolean }>(fields: Field[]) {
  const renamedFields: Field[] = [];
  fields.forEach((field, index) => {
    if (!field.isLocation && fields.slice(0, index).some((other) => isEqual(other, field))) return;
    const baseName = field.name.replace(/^\p{Ll}(?=\p{Ll})/u, (initial) => initial.toUpperCase());
    let name = baseName;
    for (let suffix = 2; renamedFields.some(createNameMatcher(name)); suffix++)
      name = `${baseName} ${suffix}`;
    renamedFields.push({ ...field, name });
  });
  return renamedFields;
}

function buildMoves(fields: ParsedField[], inherited: Move[]) {
  const moves = filterFieldsByKind(fields, 'move').map(({ name, isSave, bonus, against }) => {
    const defaultMove =
      [...inherited, ...STANDARD_MOVES].find(createNameMatcher(name)) ??
      createMove(name, { kind: isSave ? 'save' : 'move' });
    return { ...defaultMove, bonus, against: against ?? defaultMove.against };
  });
  const critical = filterFieldsByKind(fields, 'critical').at(-1)?.value;
  const strike = findById(
    [...dedupeById(moves), ...inherited, ...STANDARD_MOVES],
    STRIKE_ID,
  ) as Move;
  if (critical && critical !== strike.critical) moves.push({ ...strike, critical });
  return dedupeById(moves).filter((move) => !isEqual(move, findById(inherited, move.id)));
}

function buildCounters(fields: ParsedField[], inherited: Counter[]) {
  const merged: ParsedCounter[] = [];
  for (const field of filterFieldsByKind(fields, 'counter')) {
    const earlierField = merged.findLast(createNameMatcher(field.name));
    if (earlierField && (earlierField.max === undefined || field.max === undefined)) {
      earlierField.max ??= field.max;
      earlierField.remaining ??= field.remaining;
      earlierField.armourRating ??= field.armourRating;
    } else merged.push({ ...field });
  }
  let parentId: string | null = null;
  return assignUniqueNames(merged).flatMap((field) => {
    const {
      counterKind: kind,
      remaining,
      max = remaining ?? 0,
      armourRating = null,
      isLocation,
    } = field;
    const partOf = isLocation ? parentId : null;
    const capacity = kind === 'tally' ? 0 : max;
    const counter = createCounter(field.name, {
      kind,
      max: capacity,
      spent: capacity - (remaining ?? max),
      armourRating,
      partOf,
    });
    const isFirst = merged.find((other) => other.counterKind === kind)?.name === field.name;
    const inheritedCounter = inherited.find(
      (other) => isFirst && SINGLETON_COUNTER_KINDS.includes(kind) && other.kind === kind,
    );
    if (!isLocation) parentId = kind === 'mdc' || kind === 'armour' ? counter.id : null;
    return kind === 'actions' && inheritedCounter?.max === max
      ? []
      : { ...counter, id: inheritedCounter?.id ?? counter.id };
  });
}

const buildExtraRolls = (rolls: NonNullable<ParsedPower['extraRolls']>) =>
  assignUniqueNames(rolls).map(({ name, dice = '', percent = null }) => ({
    id: hashNameToId(name),
    name,
    dice,
    percent,
  }));

/**
 * Builds the gear of a character or a form. For a form, returns only what differs from `inherited`.
 */
export function buildGear(
  fields: ParsedField[],
  inherited: Gear,
  skills: Skill[],
  damageBonus: number,
): Gear {
  const moves = buildMoves(fields, inherited.moves);
  const counters = buildCounters(fields, inherited.counters);
  const wielder = { skills, moves: [...moves, ...inherited.moves], damageBonus };
  const weapons = assignUniqueNames(filterFieldsByKind(fields, 'weapon')).map((field) => {
    const weapon = buildWeapon(field, wielder);
    if (!field.shots) return weapon;
    const ammo = createCounter(formatAmmoName(field.name), {
      kind: 'ammo',
      max: field.shots,
      spent: field.shots - (field.remainingShots ?? field.shots),
    });
    if (!findById(counters, ammo.id)) counters.push(ammo);
    return { ...weapon, ammoId: ammo.id };
  });
  const pools = dedupeById([...inherited.counters, ...counters]).filter(
    ({ kind }) => kind === 'ppe' || kind === 'isp',
  );
  const powers = assignUniqueNames(filterFieldsByKind(fields, 'power')).map((field) => {
    const { pool, cost = 0, dice = '', strike = null, percent = null, saveAgainst = null } = field;
    const costCounter = pools.find(({ kind }) =>
      pool ? kind === pool : cost !== 0 && pools.length === 1,
    );
    return createPower(field.name, {
      counterId: costCounter?.id ?? null,
      cost,
      dice,
      strike,
      percent,
      saveAgainst,
      ...(field.effect && { effect: field.effect }),
      ...(field.extraRolls?.length && { extraRolls: buildExtraRolls(field.extraRolls) }),
    });
  });
  const chances = dedupeById(
    filterFieldsByKind(fields, 'chance').map(({ name, percent }) => ({
      ...(STANDARD_CHANCES.find(createNameMatcher(name)) ?? createChance(name)),
      percent,
    })),
  ).filter((chance) => !isEqual(chance, findById(inherited.chances, chance.id)));
  return { moves, weapons, powers, counters, chances };
}
