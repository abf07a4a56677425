import type { Character } from '../character/character';
import type { RollRequest } from '../character/roll-request';
import { sumTerms, type Term } from '../rating/term';
import { getAttributeTerm } from './attribute-bonuses';
import { getIqBonusTerms } from './by-the-book';
import { getTierBaseTerm } from './difficulty-tiers';
import { getPerceptionBonusTerms } from './percentile-perception';
import { isRuleEnabled } from './switches';

function getOpposedPerceptionTerms(character: Character) {
  const addsWholeIq =
    isRuleEnabled(character, 'attributeBonuses') ||
    isRuleEnabled(character, 'percentilePerception');
  return [
    ...getPerceptionBonusTerms(character),
    ...(addsWholeIq ? [getAttributeTerm(character, 'iq')] : getIqBonusTerms(character)),
  ];
}

function getOpposedUntrainedTerms(
  character: Character,
  request: RollRequest,
  terms: Term[],
): Term[] {
  const isTiered = isRuleEnabled(character, 'tiers') || request.base === undefined;
  const base = isTiered ? getTierBaseTerm(request.tier ?? 'Medium').value : (request.base ?? 0);
  return [
    ...terms,
    { label: 'Untrained, so less the skill’s base', value: -Math.max(base, sumTerms(terms)) },
  ];
}

/**
 * Returns the terms that one side adds to its die. `terms` is its normal rating, whose base is
 * excluded.
 */
export function getOpposedTerms(
  character: Character,
  request: RollRequest,
  terms: Term[],
  isAgainstAttribute: boolean,
) {
  if (request.kind === 'perception') return getOpposedPerceptionTerms(character);
  if (request.kind === 'default') return getOpposedUntrainedTerms(character, request, terms);
  return request.kind === 'attribute' && isAgainstAttribute ? terms : terms.slice(1);
}
