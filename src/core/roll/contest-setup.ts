import { type Character, getCharacterName, NO_ATTRIBUTES } from '../character/character';
import { applyActiveForm } from '../character/forms';
import { PERCEPTION_REQUEST, type RollRequest } from '../character/roll-request';
import { buildPercentileCheck, buildSkillCheck } from '../rating/checks';
import { formatSigned, type Term } from '../rating/term';
import { DEFAULT_PERCEPTION_TARGET } from '../rules/by-the-book';
import { getOpposedTerms } from '../rules/opposed-skills';
import { isRuleEnabled } from '../rules/switches';
import { buildD20Check, type Check } from './check';
import type { Contest, ContestSide } from './contest';

/**
 * An opponent whose numbers the GM supplies. `value` is a rating, or a bonus for d20 Perception and
 * under Opposed skills.
 */
export type ManualOpponent = {
  value: number;
  attribute: number;
  isPerception: boolean;
  /**
   * Marks `value` as a skill. Otherwise it is treated as an attribute when the player rolls one.
   */
  isSkill?: boolean;
  against?: number;
};

export type Contestant = { modifier: number; isPlayer: boolean } & (
  | { character: Character; request: RollRequest }
  | { manual: ManualOpponent }
);

const isPerceptionRoll = (side: Contestant) =>
  'manual' in side ? side.manual.isPerception : side.request.kind === 'perception';

/** A manual opponent's `value` can be an attribute unless it is marked as Perception or a skill. */
const canBeAttribute = (side: Contestant) =>
  'manual' in side
    ? !side.manual.isPerception && !side.manual.isSkill
    : side.request.kind === 'attribute';

function getContestForm(rulesOwner: Character, sides: Contestant[]): Contest['form'] {
  if (isRuleEnabled(rulesOwner, 'opposed')) return 'opposed';
  if (isRuleEnabled(rulesOwner, 'rollOver')) return 'book';
  if (sides.some(isPerceptionRoll))
    return isRuleEnabled(rulesOwner, 'percentilePerception') ? 'higher' : 'book';
  return isRuleEnabled(rulesOwner, 'countSuccesses') ? 'higher' : 'book';
}

/**
 * `value` is in the units of the die that it is added to, except for Perception, where it is the
 * sheet's bonus.
 */
function buildOpponentTerms(
  rulesOwner: Character,
  { value, attribute, isPerception }: ManualOpponent,
): Term[] {
  if (isPerception && isRuleEnabled(rulesOwner, 'opposed')) {
    const observer = {
      ...rulesOwner,
      perception: value,
      attributes: { ...NO_ATTRIBUTES, iq: attribute },
    };
    return getOpposedTerms(observer, PERCEPTION_REQUEST, [], false);
  }
  return isRuleEnabled(rulesOwner, 'opposed') && isRuleEnabled(rulesOwner, 'useD20')
    ? [{ label: `As called, ${formatSigned(value)} on a d20`, value: 5 * value }]
    : [{ label: 'As called', value }];
}

function buildOpponentCheck(rulesOwner: Character, opponent: ManualOpponent): Check {
  const { attribute, isPerception, against } = opponent;
  const terms = buildOpponentTerms(rulesOwner, opponent);
  return isPerception &&
    !isRuleEnabled(rulesOwner, 'percentilePerception') &&
    !isRuleEnabled(rulesOwner, 'opposed')
    ? buildD20Check('Opponent', terms, against ?? DEFAULT_PERCEPTION_TARGET)
    : {
        ...buildPercentileCheck(rulesOwner, 'Opponent', terms, 'iq'),
        attribute,
        assumedInTie: undefined,
      };
}

function buildContestantCheck(
  rulesOwner: Character,
  side: Contestant,
  other: Contestant,
): Check | undefined {
  if ('manual' in side) return buildOpponentCheck(rulesOwner, side.manual);
  const { request } = side;
  const character = applyActiveForm(side.character);
  // In a contest, Perception uses its default base and ignores `request.base`.
  const check = buildSkillCheck(
    character,
    isPerceptionRoll(side) ? { ...request, base: undefined } : { ...request, mustRoll: true },
  );
  if (!check) return;
  const owner = getCharacterName(character);
  if (!isRuleEnabled(rulesOwner, 'opposed')) return { ...check, owner };
  const terms = getOpposedTerms(character, request, check.terms, canBeAttribute(other));
  return { ...buildPercentileCheck(rulesOwner, check.label, terms, 'iq'), owner };
}

/**
 * Both characters must have the rules of `rulesOwner`. Returns undefined if either side cannot make
 * its roll.
 */
export function buildContest(
  rulesOwner: Character,
  sides: [Contestant, Contestant],
  actor: ContestSide,
): Contest | undefined {
  const form = getContestForm(rulesOwner, sides);
  const [first, second] = sides.map((side, index): Check | undefined => {
    const check = buildContestantCheck(rulesOwner, side, sides[1 - index] as Contestant);
    return (
      check && {
        ...check,
        modifier: side.modifier,
        method: form === 'opposed' ? 'opposed' : check.method,
        countsSuccesses: form === 'higher' || check.countsSuccesses,
      }
    );
  });
  if (!first || !second) return;
  return {
    kind: 'contest',
    form,
    checks: [first, second],
    actor,
    isPlayer: [sides[0].isPlayer, sides[1].isPlayer],
  };
}
