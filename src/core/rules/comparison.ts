import { isEqual, partition, sortBy } from 'es-toolkit';
import { withRules } from '../advancement/table-rules';
import type { Character } from '../character/character';
import { applyActiveForm } from '../character/forms';
import {
  getRollOptionKey,
  isSkillRoll,
  type RollOption,
  type RollRequest,
} from '../character/roll-request';
import { listCombatOptions } from '../combat/combat-options';
import { buildCombatRoll } from '../combat/combat-roll';
import { getActiveCounters } from '../combat/counters';
import { findById } from '../id';
import { sortByText } from '../lists';
import { memoizeByIdentity } from '../memoize';
import { buildSkillCheck } from '../rating/checks';
import { listSkillRollOptions } from '../rating/skill-roll-options';
import { getEquivalentRolls } from '../rating/substitute-rolls';
import type { Term } from '../rating/term';
import { type Check, computeSuccessChance, getCheckBonus } from '../roll/check';
import type { Formula } from '../roll/formula';
import { isRuleEnabled, SWITCH_IDS, type SwitchId } from './switches';

// Compares a character's numbers by the book with those under its rules.

export const withSwitches = (character: Character, enabled: SwitchId[]) =>
  withRules(character, { ...character.rules, enabled });

/** Effects belong to play, so a comparison with the sheet leaves them out. */
export const withoutEffects = ({ effects: _, ...character }: Character): Character => character;

/** Indexes every button of `character`, and each fire mode that is not selected, by a key that does not depend on the rules. */
export const indexRollOptions = (character: Character) =>
  new Map(
    [
      ...listSkillRollOptions(character),
      ...listCombatOptions(character),
      ...applyActiveForm(character).weapons.flatMap(({ id, name, fireModes, fireModeId }) =>
        fireModes
          .filter((fireMode) => fireMode.id !== fireModeId)
          .map(
            (fireMode): RollOption => ({
              label: `${name}: ${fireMode.name}`,
              request: { kind: 'weapon', id, fireModeId: fireMode.id },
            }),
          ),
      ),
    ].map((option) => [
      getRollOptionKey(option.request) + (option.request.fireModeId ?? ''),
      option,
    ]),
  );

/** Lists each option that `first` or `second` has, once. */
export const mergeRollOptions = (first: Character, second: Character) => [
  ...new Map([...indexRollOptions(first), ...indexRollOptions(second)]).values(),
];

/** What a button shows. It is empty if the character cannot make the roll. `max` is a counter's. */
export type RollValue = { check?: Check; formula?: Formula; max?: number };

/** A skill that has no button under Skill categories gets the check of its best substitute. */
export function getRollValue(character: Character, request: RollRequest): RollValue {
  if (request.kind === 'counter') {
    const counter = findById(getActiveCounters(character), request.id);
    return { max: counter?.kind === 'tally' ? undefined : counter?.max };
  }
  if (isSkillRoll(request)) {
    const check = buildSkillCheck(character, request);
    const [substitute] = check ? [] : getEquivalentRolls(character, request, character.skills);
    return { check: check ?? (substitute && buildSkillCheck(character, substitute.request)) };
  }
  const spec = buildCombatRoll(character, request)?.spec;
  // A weapon's damage is a button of its own, except for a fire mode's.
  const hasFormula = request.use !== 'strike' || request.fireModeId;
  return { check: spec?.checks[0], formula: (hasFormula && spec?.formula) || undefined };
}

/** Returns a number that is higher for a better `value` of the same roll. */
function getScore({ check, formula, max }: RollValue) {
  if (check) return computeSuccessChance(check) ?? getCheckBonus(check);
  return formula?.bonus ?? max ?? Number.NEGATIVE_INFINITY;
}

export const isWorse = (before: RollValue, after: RollValue) => getScore(after) < getScore(before);

/** Returns `character` by the `book` and at the `table`, and the `options` of either, skills first and by name. */
export const compareWithBook = memoizeByIdentity((character: Character) => {
  const table = withoutEffects(character);
  const book = withSwitches(table, []);
  const options = mergeRollOptions(book, table);
  const [skillOptions, otherOptions] = partition(
    options,
    ({ request }) => isSkillRoll(request) && request.kind !== 'attribute',
  );
  return {
    book,
    table,
    options: [
      ...sortByText(skillOptions, ({ label }) => label),
      ...sortBy(otherOptions, [({ request }) => +(request.kind === 'attribute')]),
    ],
  };
});

/** Lists the rolls that are worse under the rules of `character` than by the book, attacks first. */
export const listWorseRolls = memoizeByIdentity((character: Character) => {
  const { book, table, options } = compareWithBook(character);
  return options
    .map(({ label, request }) => ({
      label,
      request,
      before: getRollValue(book, request),
      after: getRollValue(table, request),
    }))
    .filter(({ before, after }) => isWorse(before, after))
    .sort((a, b) => +isSkillRoll(a.request) - +isSkillRoll(b.request));
});

/** The parts of `value` that decide the number on a button. */
const getDisplayedParts = ({ check, formula, max }: RollValue) => [
  check?.method,
  check?.sides,
  check?.terms,
  check && computeSuccessChance(check),
  formula,
  max,
];

export const isSameValue = (a: RollValue, b: RollValue) =>
  isEqual(getDisplayedParts(a), getDisplayedParts(b));

/** These rules supply a rating's base, so they are traced before those that add to it. */
const BASE_RULES: SwitchId[] = ['tiers', 'categories', 'commonSkills'];

/** Enables the rules of `character` one at a time. Returns each that changes the roll `request`, with the values around it. */
export function traceRules(character: Character, request: RollRequest) {
  const { book, table } = compareWithBook(character);
  const effectiveIds = SWITCH_IDS.filter((id) => isRuleEnabled(table, id));
  const ids = partition(effectiveIds, (id) => BASE_RULES.includes(id)).flat();
  let before = getRollValue(book, request);
  return ids.flatMap((id, index) => {
    const after = getRollValue(withSwitches(table, ids.slice(0, index + 1)), request);
    const step = { id, before, after };
    before = after;
    return isSameValue(step.before, after) ? [] : step;
  });
}

/** A term that was added, removed or changed.  A base that replaces another counts as changed. */
export type TermChange = { label: string; before?: number; after?: number };

/** Lists how the terms `after` differ from `before`. The changes add up to the difference of their sums. */
export function diffTerms(before: Term[], after: Term[]): TermChange[] {
  const unmatched = [...before];
  const changes = after.map(({ label, value }, index): TermChange => {
    const matchIndex = unmatched.findIndex((term) =>
      index ? term.label === label : term === before[0],
    );
    const [previous] = matchIndex < 0 ? [] : unmatched.splice(matchIndex, 1);

    return { label, before: previous?.value, after: value };
  });
  return [...changes, ...unmatched.map(({ label, value }) => ({ label, before: value }))].filter(
    (change: TermChange) => (change.before ?? 0) !== (change.after ?? 0),
  );
}
