import { matchSkill } from '../../catalog/match';
import type { ParsedPower } from '../parsed-sheet';
import { parseWeaponBonuses, parseWeaponDetails } from './details';
import { type DiceMatch, formatDiceMatch } from './dice';
import { findItemEnd, isDetailStart, parseItemName } from './items';
import {
  getStatementForm,
  HIGH_CONFIDENCE,
  MEDIUM_CONFIDENCE,
  type Recognizer,
} from './match-candidate';
import { parseCasterEffect, parseExtraDice, parseNamedPercentages } from './power-rolls';
import type { Statement } from './statements';
import { getTokenText, isClauseEnd, matchesToken, skipTokens, type Token } from './tokens';
import { parseFieldLabel, parseNumberToken } from './values';
import { ARMOUR_PATTERN, DETAIL_LABELS, matchPhrase, WEAPON_PATTERN } from './vocabulary';

/** Parses a cost with no unit: "(10)", or a number at the end of a clause. */
function parseBareCost(tokens: Token[], index: number) {
  const isBracket = matchesToken(tokens[index], '(');
  const value = parseNumberToken(
    tokens,
    isBracket ? index + 1 : skipTokens(tokens, index, ': - ='),
  );
  if (
    !value ||
    value.isSigned ||
    value.isPercent ||
    !(isBracket ? matchesToken(tokens[value.to], ') ,') : isClauseEnd(tokens[value.to]))
  )
    return;
  return { cost: value.first, end: value.to + Number(isBracket) };
}

/**
 * Whether an M.D.C. or S.D.C. amount is protection rather than damage: a fixed amount, or dice on
 * an armour-like power.
 */
function isProtection(statement: Statement, name: string, { start, end, hasDice }: DiceMatch) {
  const contextText = getTokenText(statement, Math.max(0, start - 2), end);
  return (
    /d\.?c\b/i.test(getTokenText(statement, start, end)) &&
    !/damage|dmg|deals|inflicts/i.test(contextText) &&
    (!hasDice || ARMOUR_PATTERN.test(name) || /\b(?:shield|barrier|wall)\b/i.test(name))
  );
}

export const recognizePower: Recognizer = (statement, index) => {
  const { tokens, section, heading } = statement;
  let nameMatch =
    !['other', 'prose', 'weapons'].includes(section) && parseItemName(statement, index, true);
  // Reject dates such as "12 March 2024".
  if (
    !nameMatch ||
    tokens[index]?.kind !== 'word' ||
    matchesToken(tokens[index], 'none') ||
    // "M.E. x 3" is the formula of a pool.
    (parseFieldLabel(tokens, index)?.label.kind === 'attribute' &&
      matchesToken(tokens[index + 1], 'x × +')) ||
    /^\d+ \S+ \d{4}/.test(getTokenText(statement, Math.max(0, index - 1), index + 2))
  )
    return;
  // A name may contain a colon: "Invisibility: Simple (6)".
  const nameSuffix =
    matchesToken(tokens[nameMatch.end], ':') &&
    !matchesToken(tokens[index], 'level lvl') &&
    parseItemName(statement, nameMatch.end + 1, true);
  if (
    nameSuffix &&
    nameSuffix.end - nameMatch.end < 4 &&
    matchesToken(tokens[nameSuffix.end], '(') &&
    parseNumberToken(tokens, nameSuffix.end + 1)
  )
    nameMatch = { name: `${nameMatch.name}: ${nameSuffix.name}`, end: nameSuffix.end };
  const isInPowersSection = section === 'powers';
  if (
    parseFieldLabel(tokens, index)?.end === nameMatch.end &&
    !(
      isInPowersSection &&
      parseBareCost(tokens, nameMatch.end) &&
      matchesToken(tokens[nameMatch.end], '(')
    )
  )
    return;
  const startsNextPower = (tokenIndex: number) => {
    const nextName =
      isClauseEnd(tokens[tokenIndex - 1]) && parseItemName(statement, tokenIndex, true);
    return (
      nextName &&
      !matchPhrase(tokens, tokenIndex, DETAIL_LABELS) &&
      (matchesToken(tokens[nextName.end], '(') ||
        /^\p{Lu}/u.test(nextName.name) ||
        (tokens[nextName.end]?.kind === 'number' &&
          !/^\p{Lu}/u.test((nameMatch as { name: string }).name)))
    );
  };
  const end = findItemEnd(statement, nameMatch.end, (tokenIndex) =>
    isInPowersSection ? !startsNextPower(tokenIndex) : isDetailStart(tokens, tokenIndex),
  );
  // After the list has ended, a number with no unit is a cost only if it is in parentheses.
  const isInPowerList =
    isInPowersSection &&
    !statement.isAfterList &&
    !matchesToken(tokens[index], 'last page updated edited down');
  const bareCost =
    isInPowerList || (isInPowersSection && matchesToken(tokens[nameMatch.end], '('))
      ? parseBareCost(tokens, nameMatch.end)
      : undefined;
  const {
    dice: [dice, ...laterDice],
    usedRanges: detailRanges,
    cost = bareCost?.cost,
    pool,
    percent,
    saveAgainst,
  } = parseWeaponDetails(statement, bareCost?.end ?? nameMatch.end, end);
  const { bonuses, usedRanges: bonusRanges } = parseWeaponBonuses(statement, nameMatch.end, end);
  if (
    cost === undefined &&
    WEAPON_PATTERN.test(nameMatch.name) &&
    !dice?.per &&
    (!isInPowerList || /pistol|rifle|gun|axe|vibro|stick|cane/i.test(nameMatch.name))
  )
    return;
  const isBareName =
    isInPowerList &&
    !/[/^]/.test(nameMatch.name) &&
    !ARMOUR_PATTERN.test(nameMatch.name) &&
    !matchSkill(nameMatch.name) &&
    end === nameMatch.end &&
    /^\p{Lu}/u.test(nameMatch.name) &&
    nameMatch.end - index < 6 &&
    !matchesToken(tokens[end], '.') &&
    !matchesToken(tokens[index], 'level');
  if (
    isInPowersSection
      ? cost === undefined && !dice && !isBareName
      : !pool ||
        WEAPON_PATTERN.test(nameMatch.name) ||
        !(matchesToken(tokens[nameMatch.end], '(') || statement.titleLength || dice)
  )
    return;
  const hasVariableCost = !!dice?.per.endsWith('point');
  const rolledDice = dice && !isProtection(statement, nameMatch.name, dice) ? dice : undefined;
  const strike = rolledDice && bonuses.find(({ to }) => to === 'strike')?.amount;
  // A wall or a barrier is not on the caster.
  const effect =
    dice?.hasDice || rolledDice || /\b(?:barrier|wall)\b/i.test(nameMatch.name)
      ? undefined
      : parseCasterEffect(statement, nameMatch.end, end);
  const extraRolls = dice
    ? parseExtraDice(statement, rolledDice ? laterDice : [])
    : parseNamedPercentages(statement, nameMatch.end, end).slice(1);
  const field: ParsedPower = {
    ...(effect && { effect: effect.text }),
    ...(extraRolls.length && { extraRolls: extraRolls.map(({ roll }) => roll) }),
    kind: 'power',
    name: nameMatch.name,
    dice: rolledDice && formatDiceMatch(rolledDice),
    strike,
    saveAgainst,
    percent: dice ? undefined : percent,
    cost: hasVariableCost ? null : cost,
    pool:
      pool ??
      (/psi|psy/.test(heading)
        ? 'isp'
        : /spell|magic|talent|invoc/.test(heading) || hasVariableCost
          ? 'ppe'
          : undefined),
  };
  const usedDetailRanges = detailRanges.filter(
    ([from, to]) =>
      !matchesToken(tokens[to - 1], "ft feet ' m shots rounds") &&
      !matchesToken(tokens[from], 'range') &&
      (!dice || !matchesToken(tokens[to - 1], '%')),
  );
  return {
    end,
    usedRanges: [
      [index, bareCost?.end ?? nameMatch.end],
      ...(rolledDice ? [[rolledDice.start, rolledDice.end] as [number, number]] : []),
      ...usedDetailRanges,
      ...(effect ? [effect.range] : []),
      ...extraRolls.map(({ range }) => range),
      ...(strike === undefined ? [] : bonusRanges),
    ],
    score: isBareName ? MEDIUM_CONFIDENCE : HIGH_CONFIDENCE,
    fields: [{ ...field, form: getStatementForm(statement) }],
  };
};
