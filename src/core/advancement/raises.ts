import type { Character } from '../character/character';
import type { Counter, Move } from '../character/gear';
import { removeGear } from '../character/gear-edits';
import { createMove } from '../character/gear-factories';
import { getGear, withGear } from '../character/gear-owners';
import type { LevelChoice } from '../character/levels';
import { findMove, STANDARD_MOVES } from '../character/standard-moves';
import { findById, updateById, withoutId } from '../id';
import { MAX_AMOUNT, MAX_NUMBER } from '../limits';

export type Raise = Extract<LevelChoice, { kind: 'raise' }>;
export type RaiseTarget = Pick<Raise, 'stat' | 'id' | 'formId'>;

const LEARNABLE_MOVES = [...STANDARD_MOVES, createMove('Automatic dodge')];
const ROLLED_COUNTER_KINDS: Counter['kind'][] = ['hitPoints', 'ppe', 'isp'];

/**
 * Returns undefined if the target's owner (the form `formId`, or the character) does not define the
 * value itself.
 */
function getTargetValue(character: Character, { stat, id, formId }: RaiseTarget) {
  const owner = formId === null ? character : findById(character.forms, formId);
  if (!owner) return;
  if (stat === 'damageBonus') return owner.damageBonus ?? undefined;
  return stat === 'moves' ? findById(owner.moves, id)?.bonus : findById(owner.counters, id)?.max;
}

/** Returns the value that applies while the target's owner does not define it. */
function getDefaultValue(character: Character, { stat, id, formId }: RaiseTarget) {
  if (stat === 'damageBonus') return character.damageBonus;
  if (stat === 'counters')
    return formId === null ? 0 : (findById(character.counters, id)?.max ?? 0);
  const otherMoves = withoutId(getGear(character, formId).moves, id);
  return (
    findMove(formId === null ? otherMoves : [...otherMoves, ...character.moves], id)?.bonus ?? 0
  );
}

export const isSameTarget = (first: RaiseTarget, second: RaiseTarget) =>
  first.stat === second.stat && first.id === second.id && first.formId === second.formId;

/** Lists the moves to which a level can give a first bonus, each with its current one. */
const listUnlistedMoves = (character: Character): Move[] =>
  LEARNABLE_MOVES.filter(({ id }) => !findById(character.moves, id)).map(
    (move) => findMove(character.moves, move.id) ?? move,
  );

/** Returns undefined if the target no longer exists or the new value exceeds the schema's limit. */
function addToTarget(character: Character, raise: Raise): Character | undefined {
  const { stat, id, formId, amount } = raise;
  const oldValue = getTargetValue(character, raise);
  if (oldValue === undefined) return;
  const value = oldValue + amount;
  if (Math.abs(value) > (stat === 'counters' ? MAX_AMOUNT : MAX_NUMBER)) return;
  const { moves, counters } = getGear(character, formId);
  if (stat === 'moves')
    return withGear(character, formId, { moves: updateById(moves, id, { bonus: value }) });
  if (stat === 'counters')
    return withGear(character, formId, { counters: updateById(counters, id, { max: value }) });
  return formId === null
    ? { ...character, damageBonus: value }
    : { ...character, forms: updateById(character.forms, formId, { damageBonus: value }) };
}

/** Applies `raise`, adding its target first if that is an unlisted move. Returns undefined if it is invalid. */
export function withRaise(character: Character, raise: Raise) {
  const newMove =
    raise.stat === 'moves' &&
    raise.formId === null &&
    findById(listUnlistedMoves(character), raise.id);
  return addToTarget(
    newMove ? { ...character, moves: [...character.moves, newMove] } : character,
    raise,
  );
}

/** Sets `isNew` on `raise` if `before` does not define its target. */
export const toRecordedRaise = (before: Character, { isNew, ...raise }: Raise): Raise =>
  getTargetValue(before, raise) === undefined ? { ...raise, isNew: true } : raise;

/** Also removes a target that `raise` added, unless a correction has changed its value since. */
export function revertRaise(character: Character, raise: Raise): Character {
  const { stat, id, formId, amount, isNew } = raise;
  const reverted = addToTarget(character, { ...raise, amount: -amount }) ?? character;
  if (!isNew || getTargetValue(reverted, raise) !== getDefaultValue(reverted, raise))
    return reverted;
  return stat === 'damageBonus'
    ? { ...reverted, forms: updateById(reverted.forms, formId ?? '', { damageBonus: null }) }
    : removeGear(reverted, formId, stat, id);
}

/**
 * Lists the values that a level can raise in the form `formId`, or on the character if it is null.
 */
export function listRaiseOptions(character: Character, formId: string | null) {
  const { moves, counters } = getGear(character, formId);
  const toOptions = (stat: Raise['stat'], items: { id: string; name: string; kind?: string }[]) =>
    items.flatMap(({ id, name, kind }) => {
      const target = { stat, id, formId };
      const value = getTargetValue(character, target);
      return value === undefined ? [] : { target, name, kind, value };
    });
  const filterCounters = (kinds: string[]) => counters.filter(({ kind }) => kinds.includes(kind));
  return {
    rolled: toOptions('counters', filterCounters(ROLLED_COUNTER_KINDS)),
    stepped: [
      ...toOptions('counters', filterCounters(['actions'])),
      ...toOptions('moves', moves),
      ...toOptions('damageBonus', [{ id: '', name: 'Damage bonus' }]),
    ],
    unlisted: (formId === null ? listUnlistedMoves(character) : []).map(
      ({ id, name, kind, bonus }) => ({
        target: { stat: 'moves' as const, id, formId },
        name,
        kind,
        value: bonus,
      }),
    ),
    /** Top-level S.D.C. and M.D.C. counters, such as a Morphus's S.D.C. or a dragon's M.D.C. */
    bodies: toOptions(
      'counters',
      filterCounters(['sdc', 'mdc']).filter(({ partOf }) => !partOf),
    ),
  };
}

export type RaiseOption = ReturnType<typeof listRaiseOptions>['rolled'][number];

/**
 * Lists the values of `character` and its forms that a level can raise. It omits M.D.C., which in the
 * editor is usually equipment.
 */
export const listRaisableValues = (character: Character): RaiseOption[] =>
  [null, ...character.forms.map(({ id }) => id)].flatMap((formId) => {
    const { rolled, stepped, bodies } = listRaiseOptions(character, formId);
    return [...rolled, ...stepped, ...bodies].filter(({ kind }) => kind !== 'mdc');
  });

/** Returns a raise for each value of `after` that differs from that in `before`, or else in `clearedValues`. */
export const diffRaisableValues = (
  before: Character,
  after: Character,
  clearedValues: RaiseOption[],
) =>
  listRaisableValues(after).flatMap(({ target, value }): Raise[] => {
    const oldValue =
      getTargetValue(before, target) ??
      clearedValues.find((other) => isSameTarget(other.target, target))?.value;
    if (oldValue === value) return [];
    const amount = value - (oldValue ?? getDefaultValue(after, target));
    return [{ kind: 'raise', ...target, amount, ...(oldValue === undefined && { isNew: true }) }];
  });
