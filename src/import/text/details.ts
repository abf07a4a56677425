import { WEAPON_KINDS } from '../../core/character/gear';
import type { Bonus } from '../../core/character/skill';
import { type DiceMatch, parseFormulaTokens } from './dice';
import type { MatchCandidate } from './match-candidate';
import type { Statement } from './statements';
import {
  findClauseEnd,
  getTokenText,
  isClauseEnd,
  matchesToken,
  skipTokens,
  type Token,
} from './tokens';
import {
  type NumericValue,
  parseFieldLabel,
  parseNumberToken,
  parseNumberWord,
  parseValueAfterLabel,
} from './values';
import { DETAIL_LABELS, type DetailKind, matchPhrase } from './vocabulary';

// Parsers for the details that follow the name of a weapon, W.P. or power.

const BONUS_TARGET_BY_WORD: Record<string, string> = {
  strike: 'strike',
  hit: 'strike',
  parry: 'parry',
  damage: 'damage',
  dmg: 'damage',
  entangle: 'entangle',
  disarm: 'disarm',
  throw: 'throw',
  thrown: 'throw',
  throwing: 'throw',
};
const BONUS_TARGET_WORDS = Object.keys(BONUS_TARGET_BY_WORD).join(' ');

/**
 * Parses "+2 to strike and parry", "strike +2", "+1 thrown". An aimed-shot bonus is returned
 * separately as `aimed`.
 */
export function parseWeaponBonuses(statement: Statement, from: number, to: number) {
  const { tokens } = statement;
  const bonuses: Bonus[] = [];
  const usedRanges: MatchCandidate['usedRanges'] = [];
  let aimed: number | undefined;
  let consumedEnd = from;
  for (let index = from; index < to; index++) {
    const value = parseNumberToken(tokens, index);
    if (
      !value?.isSigned ||
      value.isPercent ||
      (tokens[index - 1]?.kind === 'dice' && tokens[index]?.gap === 'none')
    )
      continue;
    const labelIndex = index - 1 - Number(matchesToken(tokens[index - 1], ':'));
    const isAfterLabel =
      labelIndex >= consumedEnd && matchesToken(tokens[labelIndex], BONUS_TARGET_WORDS);
    const end = isAfterLabel
      ? value.to
      : skipTokens(tokens, value.to, `to on and / & when ${BONUS_TARGET_WORDS}`);
    const start = isAfterLabel ? labelIndex : index;
    const bonusTargets = tokens
      .slice(start, end)
      .flatMap(({ key }) => BONUS_TARGET_BY_WORD[key] ?? []);
    // A signed number alone between commas is a bonus to strike.
    if (matchesToken(tokens[index - 1], ',') && isClauseEnd(tokens[value.to]))
      bonusTargets.push('strike');
    const condition =
      matchesToken(tokens[end], '+ -') || matchesToken(tokens[end + 1], '+ - :')
        ? ''
        : /^(?:an? |with |for |\()*\p{L}+/iu.exec(
            getTokenText(statement, end, Math.min(to, findClauseEnd(tokens, end))),
          )?.[0];
    const kinds =
      bonusTargets.includes('throw') &&
      tokens.slice(start, end).some((token) => matchesToken(token, 'when'))
        ? ['throw']
        : bonusTargets;
    if (/aim/i.test(condition ?? '')) aimed = value.first;
    else if (/burst|wild|when|if|while|vs|against|called/i.test(condition ?? '') || !kinds.length)
      continue;
    else
      for (const kind of kinds)
        if (!bonuses.some((bonus) => bonus.to === kind))
          bonuses.push({ to: kind, amount: value.first });
    usedRanges.push([start, end]);
    consumedEnd = end;
    index = end - 1;
  }
  return { bonuses, aimed, usedRanges };
}

type ItemDetails = {
  range?: number;
  rangeUnit?: 'ft' | 'm';
  shots?: number;
  remainingShots?: number;
  actions?: number;
  cost?: number;
  pool?: 'ppe' | 'isp';
  percent?: number;
  saveAgainst?: number;
  weaponKind?: (typeof WEAPON_KINDS)[number];
};

/** What the matchers know of the token at `index`. */
type Cursor = {
  statement: Statement;
  tokens: Token[];
  index: number;
  /** The start of the item's details. Its name lies before. */
  from: number;
  /** A detail label at `index`, and the number after it. */
  label?: DetailKind;
  labelValue?: NumericValue;
  /** An unsigned number at `index`, unless it is under a label whose numbers mean nothing here. */
  value?: NumericValue;
};

/** The first key of `details` says which detail it is. Only the first match of each is used. */
type DetailMatcher = (cursor: Cursor) => { details: ItemDetails; end: number } | undefined | false;

const DISTANCE_UNITS = "ft feet foot ' m meters metres";
const toRange = (range: number, unit?: Token): ItemDetails => ({
  range,
  rangeUnit: unit?.key[0] === 'm' ? 'm' : 'ft',
});

function parsePoolLabel(tokens: Token[], index: number) {
  const { label, end = 0 } = parseFieldLabel(tokens, index) ?? {};
  const pool = label?.kind === 'counter' && label.counterKind;
  return pool === 'ppe' || pool === 'isp' ? { pool, end } : undefined;
}

/** Keyed by an example of what each matches. The first that matches wins. */
const DETAIL_MATCHERS = Object.values<DetailMatcher>({
  'range 800 ft'({ tokens, label, labelValue }) {
    if (label !== 'range' || !labelValue || labelValue.isPercent) return;
    const unit = tokens[labelValue.to];
    const hasUnit = matchesToken(unit, DISTANCE_UNITS);
    return (
      (hasUnit || unit?.kind !== 'word') && {
        details: toRange(labelValue.first, unit),
        end: labelValue.to + Number(hasUnit),
      }
    );
  },
  'payload 12/20'({ tokens, label, labelValue }) {
    if (label !== 'payload' || !labelValue) return;
    const {
      numbers: [remaining = 0, max = remaining],
      to,
    } = parseValueAfterLabel(tokens, labelValue.from) ?? labelValue;
    return {
      details: {
        shots: Math.max(remaining, max),
        ...(remaining < max && { remainingShots: remaining }),
      },
      end: skipTokens(tokens, to, 'shots shot rounds round'),
    };
  },
  'grenade (x3)'({ statement, tokens, index, from }) {
    const count = /^\([x×] ?(\d+)\)$/i.exec(
      matchesToken(tokens[index], 'x ×') ? getTokenText(statement, index - 1, index + 3) : '',
    )?.[1];
    return (
      !!count &&
      /grenade|missile|thrown|throwing|dart/i.test(
        getTokenText(statement, Math.max(0, from - 4), from),
      ) && { details: { shots: Number(count) }, end: index + 2 }
    );
  },
  'counts as two attacks'({ tokens, index }) {
    const count =
      matchesToken(tokens[index], 'counts') &&
      matchesToken(tokens[index + 1], 'as') &&
      (parseNumberWord(tokens, index + 2) ?? parseNumberToken(tokens, index + 2));
    const unitIndex = skipTokens(tokens, index + 3, 'melee');
    return (
      count &&
      matchesToken(tokens[unitIndex], 'attacks actions') && {
        details: { actions: count.first },
        end: unitIndex + 1,
      }
    );
  },
  'save 14'({ tokens, index }) {
    const target =
      matchesToken(tokens[index], 'save dodge dc') &&
      parseNumberToken(tokens, skipTokens(tokens, index + 1, ': of on a vs'));
    return (
      target &&
      !target.isSigned &&
      target.first <= 30 && { details: { saveAgainst: target.first }, end: target.to }
    );
  },
  '60%': ({ value }) => value?.isPercent && { details: { percent: value.first }, end: value.to },
  '800 ft': ({ tokens, index, value }) =>
    value &&
    matchesToken(tokens[value.to], DISTANCE_UNITS) &&
    !matchesToken(tokens[value.to + 1], 'radius area blast diameter long') &&
    !matchesToken(tokens[index - 1], 'radius') && {
      details: toRange(value.first, tokens[value.to]),
      end: value.to + 1,
    },
  '20 shots': ({ tokens, index, value }) =>
    value &&
    matchesToken(tokens[value.to], 'shots rounds arrows bolts charges rds shells') &&
    !matchesToken(tokens[index - 1], 'per of') &&
    !matchesToken(tokens[value.to + 1], 'burst') && {
      details: { shots: value.first },
      end: value.to + 1,
    },
  '10 P.P.E.'({ tokens, index, value }) {
    const label =
      value && !matchesToken(tokens[index - 1], 'max') && parsePoolLabel(tokens, value.to);
    return label && { details: { cost: value.first, pool: label.pool }, end: label.end };
  },
  'P.P.E.: ten'({ tokens, index }) {
    const label = parsePoolLabel(tokens, index);
    const costIndex = label && skipTokens(tokens, label.end, ': cost = -');
    const cost =
      costIndex && (parseNumberWord(tokens, costIndex) ?? parseNumberToken(tokens, costIndex));
    return (
      !!cost && !!cost.first && { details: { cost: cost.first, pool: label.pool }, end: cost.to }
    );
  },
  ', thrown'({ tokens, index }) {
    const weaponKind = WEAPON_KINDS.find((kind) => kind === tokens[index]?.key);
    return (
      weaponKind &&
      matchesToken(tokens[index - 1], ',') &&
      isClauseEnd(tokens[index + 1]) && { details: { weaponKind }, end: index + 1 }
    );
  },
});

/** Parses the dice, range, shots, cost and other details in tokens [`from`, `to`). */
export function parseWeaponDetails(statement: Statement, from: number, to: number) {
  const { tokens, text } = statement;
  const dice: DiceMatch[] = [];
  const usedRanges: MatchCandidate['usedRanges'] = [];
  const details: ItemDetails = {};
  /** The label that the following tokens stand under, up to a semicolon. */
  let section: DetailKind | undefined;
  for (let index = from; index < to; index++) {
    const label = matchPhrase(tokens, index, DETAIL_LABELS);
    if (matchesToken(tokens[index], ';')) section = undefined;
    if (label && matchesToken(tokens[label.end], ':')) {
      section = label.meaning;
      if (section === 'damage' || section === 'megaDamage') {
        if (tokens[label.end + 1]?.kind === 'dice') usedRanges.push([index, label.end]);
        index = label.end;
      }
    }
    const formula =
      section !== 'duration' && section !== 'range' && parseFormulaTokens(text, tokens, index);
    if (formula) {
      dice.push({ ...formula, isMega: formula.isMega || section === 'megaDamage' });
      index = formula.end - 1;
      continue;
    }
    const number =
      section === 'aside' || section === 'duration' ? undefined : parseNumberToken(tokens, index);
    const cursor: Cursor = {
      ...{ statement, tokens, index, from },
      label: label?.meaning,
      labelValue: label && parseNumberToken(tokens, skipTokens(tokens, label.end, ': - of')),
      value: number?.isSigned ? undefined : number,
    };
    const match = DETAIL_MATCHERS.map((matchDetail) => matchDetail(cursor)).find(
      (result) => !!result,
    );
    if (!match) continue;
    if (!((Object.keys(match.details)[0] as string) in details)) {
      Object.assign(details, match.details);
      usedRanges.push([index, match.end]);
    }
    index = match.end - 1;
  }
  return { ...details, dice, usedRanges };
}
