import type { Character } from '../character/character';
import { getEffectTerms } from '../character/effect';
import { applyActiveForm } from '../character/forms';
import {
  AUTOMATIC_DODGE_ID,
  DODGE_ID,
  INITIATIVE_ID,
  type Move,
  PARRY_ID,
  type Power,
  STRIKE_ID,
  type Weapon,
} from '../character/gear';
import type { RollRequest } from '../character/roll-request';
import { findMove } from '../character/standard-moves';
import { findById } from '../id';
import type { Term } from '../rating/term';
import { buildD20Check, type Check } from '../roll/check';
import type { DiceError } from '../roll/dice-error';
import { NATURAL_20 } from '../roll/evaluate-check';
import { addFormulas } from '../roll/formula';
import { parseFormula } from '../roll/parse-formula';
import { createSingleRollSpec, type SingleRollSpec } from '../roll/roll';
import type { Cost } from './costs';
import { findActionCounter, getRemainingAmount } from './counters';
import { resolveFireMode } from './fire-modes';
import { buildWeaponCheck, getDamageBonus, isAttack } from './weapons';

/**
 * An optional check, optional dice and their costs. Moves, attacks and powers all use this type.
 */
export type CombatRoll = {
  spec: SingleRollSpec;
  costs: Cost[];
  /**
   * The error if the dice formula is invalid at this level and cost. The UI shows it instead of
   * rolling.
   */
  error?: DiceError;
};

/** Omits a cost whose amount is 0 or whose counter id is missing. */
function buildCosts(
  character: Character,
  actionCount: number,
  counterId?: string | null,
  amount = 0,
): Cost[] {
  const actionCounterId = findActionCounter(character)?.id;
  return [
    ...(actionCounterId && actionCount
      ? [{ counterId: actionCounterId, amount: actionCount }]
      : []),
    ...(counterId && amount ? [{ counterId, amount }] : []),
  ];
}

function parseDice({ level }: Character, text: string, pointCost = 1) {
  const parsed = parseFormula(text, { level, point: pointCost });
  if (parsed.ok) return { dice: parsed.value };
  return { dice: null, error: text.trim() ? parsed.error : undefined };
}

const buildFlatCheck = (label: string, terms: Term[]): Check => ({
  ...buildD20Check(label, terms, null),
  method: 'flat',
  sides: 100,
});

const COMBAT_MOVE_IDS = [INITIATIVE_ID, STRIKE_ID, PARRY_ID, DODGE_ID, AUTOMATIC_DODGE_ID];

function getMoveEffectTerms(character: Character, { id, kind }: Move) {
  if (kind === 'save') return getEffectTerms(character, 'saves');
  return COMBAT_MOVE_IDS.includes(id) ? getEffectTerms(character, 'combat') : [];
}

export const buildMoveCheck = (character: Character, move: Move): Check => ({
  ...buildD20Check(
    move.name,
    [{ label: 'Bonus', value: move.bonus }, ...getMoveEffectTerms(character, move)],
    move.against,
  ),
  critical: move.critical,
});

function buildMoveRoll(character: Character, { id }: RollRequest): CombatRoll | undefined {
  const move = findMove(character.moves, id);
  if (!move) return;
  const spec = createSingleRollSpec(move.name, { checks: [buildMoveCheck(character, move)] });
  const actionCounter = findActionCounter(character);
  // Initiative starts a melee, so its negative cost restores every spent action.
  if (id === INITIATIVE_ID && actionCounter)
    return {
      spec,
      costs: [
        {
          counterId: actionCounter.id,
          amount: getRemainingAmount(actionCounter) - actionCounter.max,
        },
      ],
    };
  return { spec, costs: buildCosts(character, move.actions) };
}

/** One strike for one action, with the damage of both weapons. Undefined if their dice cannot be added. */
function buildPairedRoll(character: Character, weapon: Weapon): CombatRoll | undefined {
  const [roll, other] = [weapon.id, weapon.pairedId ?? ''].map((id) =>
    buildWeaponRoll(character, { kind: 'weapon', id }),
  );
  const formula =
    roll?.spec.formula && other?.spec.formula && addFormulas(roll.spec.formula, other.spec.formula);
  const check = roll?.spec.checks[0];
  if (!formula || !check) return;
  const label = `${weapon.name}: paired`;
  const actionsId = findActionCounter(character)?.id;
  return {
    spec: createSingleRollSpec(label, { checks: [{ ...check, label }], formula }),
    costs: [
      ...roll.costs,
      ...(other?.costs ?? []).filter(({ counterId }) => counterId !== actionsId),
    ],
  };
}

function buildWeaponRoll(character: Character, request: RollRequest): CombatRoll | undefined {
  const weapon = findById(character.weapons, request.id);
  if (!weapon) return;
  if (request.use === 'paired') return buildPairedRoll(character, weapon);
  const { use = 'strike', fireModeId = weapon.fireModeId } = request;
  const fireMode =
    use === 'strike' || use === 'damage' ? resolveFireMode(weapon, fireModeId) : undefined;
  const label = `${weapon.name}: ${fireMode && use === 'strike' ? fireMode.name : use}`;
  const { dice, error } = parseDice(character, fireMode?.damage || weapon.damage);
  const formula = dice && { ...dice, bonus: dice.bonus + getDamageBonus(character, weapon, dice) };
  if (use === 'damage')
    return formula || error
      ? { spec: createSingleRollSpec(label, { formula }), costs: [], error }
      : undefined;
  const check = { ...buildWeaponCheck(character, weapon, use, fireMode), label };
  if (!isAttack(use))
    return {
      spec: createSingleRollSpec(label, { checks: [check] }),
      costs: buildCosts(character, use === 'parry' ? 0 : 1),
    };
  return {
    spec: createSingleRollSpec(label, { checks: [check], formula }),
    costs: buildCosts(character, (fireMode ?? weapon).actions, weapon.ammoId, fireMode?.shots ?? 1),
    error,
  };
}

function buildPowerChecks(
  character: Character,
  { name, strike, percent }: Power,
): SingleRollSpec['checks'] {
  if (strike !== null)
    return [
      {
        ...buildD20Check(
          name,
          [{ label: 'Strike bonus', value: strike }, ...getEffectTerms(character, 'combat')],
          null,
        ),
        critical: NATURAL_20,
      },
    ];
  return percent === null ? [] : [buildFlatCheck(name, [{ label: 'Chance', value: percent }])];
}

function buildExtraRoll(character: Character, power: Power, id: string): CombatRoll | undefined {
  const extra = findById(power.extraRolls ?? [], id);
  if (!extra) return;
  const name = `${power.name}: ${extra.name}`;
  const { dice: formula, error } = parseDice(character, extra.dice);
  const checks = buildPowerChecks(character, {
    ...power,
    name,
    strike: null,
    percent: extra.percent,
  });
  return { spec: createSingleRollSpec(name, { checks, formula, isPower: true }), costs: [], error };
}

function buildPowerRoll(character: Character, request: RollRequest): CombatRoll | undefined {
  const power = findById(character.powers, request.id);
  if (!power) return;
  if (request.use) return buildExtraRoll(character, power, request.use);
  const cost = request.cost ?? power.cost ?? 1;
  const { dice, error } = parseDice(character, power.dice, cost);
  return {
    spec: createSingleRollSpec(power.name, {
      checks: buildPowerChecks(character, power),
      formula: dice,
      saveAgainst: power.saveAgainst,
      isPower: true,
    }),
    costs: buildCosts(character, power.actions, power.counterId, cost),
    error,
  };
}

function buildChanceRoll(
  character: Character,
  { id, base = 0 }: RollRequest,
): CombatRoll | undefined {
  const chance = findById(character.chances, id);
  if (!chance) return;
  const terms =
    chance.kind === 'bonus'
      ? [
          { label: 'The treatment’s chance', value: base },
          { label: 'Bonus', value: chance.percent },
        ]
      : [{ label: 'Chance', value: chance.percent }];
  return {
    spec: createSingleRollSpec(chance.name, { checks: [buildFlatCheck(chance.name, terms)] }),
    costs: [],
  };
}

function buildDiceRoll(character: Character, { id }: RollRequest): CombatRoll | undefined {
  const { dice } = parseDice(character, id);
  return dice ? { spec: createSingleRollSpec(id, { formula: dice }), costs: [] } : undefined;
}

const ROLL_BUILDERS: Partial<Record<RollRequest['kind'], typeof buildMoveRoll>> = {
  move: buildMoveRoll,
  weapon: buildWeaponRoll,
  power: buildPowerRoll,
  chance: buildChanceRoll,
  dice: buildDiceRoll,
};

/**
 * Builds the roll for any `request` of the Combat tab. Returns undefined if `character` cannot make
 * it.
 */
export function buildCombatRoll(
  character: Character,
  request: RollRequest,
): CombatRoll | undefined {
  const roll = ROLL_BUILDERS[request.kind]?.(applyActiveForm(character), request);
  if (!roll) return;
  const { against, isDoubled = false } = request;
  const [check] = roll.spec.checks;
  const checks: SingleRollSpec['checks'] = check
    ? [{ ...check, against: against ?? check.against }]
    : [];
  return { ...roll, spec: { ...roll.spec, checks, isDoubled } };
}
