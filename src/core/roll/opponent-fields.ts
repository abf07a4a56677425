import type { Character } from '../character/character';
import type { RollRequest } from '../character/roll-request';
import { DEFAULT_PERCEPTION_TARGET } from '../rules/by-the-book';
import { isRuleEnabled } from '../rules/switches';
import type { ManualOpponent } from './contest-setup';

type OpponentRollKind = { name: string } & Pick<ManualOpponent, 'isPerception' | 'isSkill'>;

/**
 * The values that the GM must supply for the opponent in a contest. An omitted field does not
 * apply.
 */
export type OpponentFields = {
  /** The kinds of roll that the opponent can make and that change how the contest is resolved. */
  rolls: OpponentRollKind[];
  valueKind: 'rating' | 'd100Bonus' | 'd20Bonus';
  /** Adds to Perception under Opposed skills. */
  iq?: number;
  targetNumber?: number;
  tieBreakAttribute?: number;
};

const isD20Perception = (rulesOwner: Character, isPerception: boolean) =>
  isPerception && !isRuleEnabled(rulesOwner, 'percentilePerception');

export const createDefaultOpponent = (
  rulesOwner: Character,
  isPerception = false,
): ManualOpponent => ({
  value: isRuleEnabled(rulesOwner, 'opposed') || isD20Perception(rulesOwner, isPerception) ? 0 : 50,
  attribute: 10,
  isPerception,
});

const SKILL_ROLL = { name: 'A skill', isPerception: false };
const PERCEPTION_ROLL = { name: 'Perception', isPerception: true };
const ROLLS_AGAINST_ATTRIBUTE = [
  { name: 'An attribute', isPerception: false },
  { ...SKILL_ROLL, isSkill: true },
  PERCEPTION_ROLL,
];

export function getOpponentFields(
  rulesOwner: Character,
  playerRequest: RollRequest,
  opponent: ManualOpponent,
): OpponentFields {
  const isOpposed = isRuleEnabled(rulesOwner, 'opposed');
  const rolls =
    isOpposed && playerRequest.kind === 'attribute'
      ? ROLLS_AGAINST_ATTRIBUTE
      : [SKILL_ROLL, PERCEPTION_ROLL];
  if (isOpposed && opponent.isPerception)
    return { rolls, valueKind: 'd20Bonus', iq: opponent.attribute };
  if (isOpposed)
    return { rolls, valueKind: isRuleEnabled(rulesOwner, 'useD20') ? 'd20Bonus' : 'd100Bonus' };
  if (isD20Perception(rulesOwner, opponent.isPerception))
    return {
      rolls,
      valueKind: 'd20Bonus',
      targetNumber: opponent.against ?? DEFAULT_PERCEPTION_TARGET,
    };
  const canTie =
    isRuleEnabled(rulesOwner, 'countSuccesses') ||
    isRuleEnabled(rulesOwner, 'percentilePerception');
  return { rolls, valueKind: 'rating', tieBreakAttribute: canTie ? opponent.attribute : undefined };
}
