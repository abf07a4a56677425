import { isCombatSkill, isProficiency, type Skill } from '../../core/character/skill';
import type { ParsedSkill } from '../parsed-sheet';
import { parseWeaponBonuses } from './details';
import { HIGH_CONFIDENCE, type MatchCandidate, MEDIUM_CONFIDENCE } from './match-candidate';
import { NON_SKILL_WORDS, startsSubSkill } from './skill-names';
import { parseSkillRemarks } from './skill-remarks';
import type { Statement } from './statements';
import { findClauseEnd, isClauseEnd, matchesToken, skipTokens, type Token } from './tokens';

/**
 * Matches a known skill with no total. Skips the bonuses that it grants, as in "Boxing: +2 parry",
 * since they are not the character's totals.
 */
export function recognizeSkillWithoutTotal(
  statement: Statement,
  index: number,
  nameEnd: number,
  name: string,
  skill: Skill,
  isAmongSkills: boolean,
): MatchCandidate | undefined {
  const { tokens, section } = statement;
  const next = tokens[nameEnd];
  if (
    !isCombatSkill(skill) &&
    (!isAmongSkills ||
      !(isClauseEnd(next) || matchesToken(next, ': ( - + and') || next?.gap === 'break'))
  )
    return;
  if (section === 'prose' || section === 'powers' || section === 'gear') return;
  const baseField: ParsedSkill = { kind: 'skill', name };
  if (
    skill.kind === 'handToHand' ||
    startsSubSkill(statement, skipTokens(tokens, nameEnd, ': - ('))
  )
    return {
      end: nameEnd,
      usedRanges: [[index, nameEnd]],
      score: HIGH_CONFIDENCE,
      fields: [baseField],
    };
  const startsLine = !index && matchesToken(next, ': - +');
  const end = startsLine && !skill.parts.length ? tokens.length : findClauseEnd(tokens, nameEnd);
  const remarks = parseSkillRemarks(statement, skipTokens(tokens, nameEnd, ': -'), false);
  if (isProficiency(skill)) {
    const bonusEnd = matchesToken(next, '( : - +') ? end : nameEnd;
    const { bonuses, usedRanges: bonusRanges } = parseWeaponBonuses(statement, nameEnd, bonusEnd);
    return {
      end: bonusEnd,
      usedRanges: [[index, nameEnd], ...bonusRanges],
      score: HIGH_CONFIDENCE,
      fields: [{ ...baseField, learnedAt: remarks.properties.learnedAt, weaponBonuses: bonuses }],
    };
  }
  const appliedRemarks = skill.parts.length ? remarks : { properties: {}, usedRanges: [] };
  return {
    end: matchesToken(next, ': ( - +') ? Math.max(end, remarks.end) : nameEnd,
    usedRanges: [[index, nameEnd], ...appliedRemarks.usedRanges],
    score: MEDIUM_CONFIDENCE,
    fields: [{ ...baseField, ...appliedRemarks.properties }],
  };
}

/**
 * Matches an unknown name with no total in a skills section, if it starts with "W.P." or has a
 * class bonus.
 */
export function recognizeCustomSkillWithoutTotal(
  statement: Statement,
  index: number,
  nameEnd: number,
  name: string,
  words: Token[],
): MatchCandidate | undefined {
  const remarks = parseSkillRemarks(statement, nameEnd, false);
  const isSkill =
    /^w\.?p\b\.?[ :]*\p{L}/iu.test(name) ||
    (remarks.properties.bonus && statement.tokens[remarks.end - 2]?.key === '%');
  if (!isSkill || words.length > 6 || words.some((word) => matchesToken(word, NON_SKILL_WORDS)))
    return;
  return {
    end: remarks.end,
    usedRanges: [[index, remarks.end]],
    score: MEDIUM_CONFIDENCE,
    fields: [{ kind: 'skill', name, ...remarks.properties }],
  };
}
