import { parseEffectClauses } from '../../core/combat/parse-effect';
import type { ParsedPower, ParsedWeapon } from '../parsed-sheet';
import { findDice } from '../text/dice';
import { parseRoll20Number, type Roll20Row, toRoll20Text } from './row';

// The weapons and powers of an export.

/** Returns the dice in `row[key]`, or undefined for a plain number, such as the default "0". */
function parseDice(row: Roll20Row, key: string, suffix = '') {
  const unit = /mdc/i.test(toRoll20Text(row.damage_unit)) ? ' M.D.' : '';
  return findDice(`${toRoll20Text(row[key])}${unit}${suffix}`)?.formula;
}

export function parseWeaponRow(row: Roll20Row): ParsedWeapon | undefined {
  const [single, burst] = [
    parseDice(row, 'damage_range_single'),
    parseDice(row, 'damage_range_burst'),
  ];
  const rangedDamage = single ?? parseDice(row, 'damage_range') ?? burst;
  const damage = rangedDamage ?? parseDice(row, 'damage');
  if (!damage) return;
  return {
    kind: 'weapon',
    name: toRoll20Text(row.name).replace(/^weapon: */i, ''),
    damage,
    ...(rangedDamage && { weaponKind: 'ranged' }),
    ...(burst && burst !== damage && { fireModes: [{ name: 'Burst', damage: burst }] }),
  };
}

/** A value starts at `_starting`, and gains `_per_level` at each later level. Equal ones make it per level. */
const isPerLevel = (row: Roll20Row, prefix: string) =>
  /^[1-9]/.test(toRoll20Text(row[`${prefix}_per_level`])) &&
  toRoll20Text(row[`${prefix}_per_level`]) === toRoll20Text(row[`${prefix}_starting`]);

function formatAmount(row: Roll20Row, prefix: string, level: number) {
  const [start, gain = 0] = ['starting', 'per_level'].map((key) =>
    parseRoll20Number(row[`${prefix}_${key}`]),
  );
  const unit = toRoll20Text(row[`${prefix}_unit`]).replace(/^([MS])DC$/i, '$1.D.C.');
  if (!start) return;
  return isPerLevel(row, prefix)
    ? `${start} ${unit} per level`
    : `${start + gain * (level - 1)} ${unit}`;
}

function buildEffectText(row: Roll20Row, level: number) {
  const [pool, duration] = ['dc', 'duration'].map((prefix) => formatAmount(row, prefix, level));
  return (
    pool &&
    [`${pool}, ${duration}`, pool].find((text) => parseEffectClauses('Effect', text, level).ok)
  );
}

export function parsePowerRow(
  row: Roll20Row,
  pool: ParsedPower['pool'],
  level: number,
): ParsedPower {
  const dice = isPerLevel(row, 'damage')
    ? parseDice(row, 'damage_starting', ' per level')
    : (parseDice(row, 'damage_range') ??
      parseDice(row, 'damage') ??
      parseDice(row, 'damage_starting'));
  return {
    kind: 'power',
    name: toRoll20Text(row.name),
    pool,
    cost: (pool && parseRoll20Number(row[`${pool}cost`] ?? row.cost)) || undefined,
    dice,
    percent: parseRoll20Number(row.percentage) || undefined,
    effect: buildEffectText(row, level),
  };
}
