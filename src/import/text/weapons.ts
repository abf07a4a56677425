import type { ParsedWeapon } from '../parsed-sheet';
import { parseWeaponBonuses, parseWeaponDetails } from './details';
import { type DiceMatch, formatDiceMatch, parseFormulaTokens } from './dice';
import { findItemEnd, isDetailStart, parseItemName } from './items';
import {
  getStatementForm,
  HIGH_CONFIDENCE,
  LOW_CONFIDENCE,
  MEDIUM_CONFIDENCE,
  parseFormQualifier,
  type Recognizer,
} from './match-candidate';
import type { Statement } from './statements';
import { getTokenText, isClauseEnd, matchesToken, skipTokens } from './tokens';
import { parseFieldLabel, parseNumberToken } from './values';
import { DETAIL_LABELS, matchPhrase, WEAPON_PATTERN } from './vocabulary';

const FIRE_MODE_WORDS =
  'burst single pulse or double triple per aimed thrown counts each on with short long full x';

/** Parses the fire mode of `dice`, and names it from the surrounding words. */
function parseFireMode(
  statement: Statement,
  dice: DiceMatch,
  itemEnd: number,
  nextDiceStart = itemEnd,
) {
  const { tokens } = statement;
  let from = dice.start;
  while (from > 0 && !matchesToken(tokens[from - 1], ', ; : or ( . /') && dice.start - from < 4)
    from--;
  const isLabelled =
    matchesToken(tokens[from - 1], ':') && matchesToken(tokens[from - 2], 'burst pulse');
  let to = dice.end;
  while (to < nextDiceStart && !matchesToken(tokens[to], ', ; or .')) to++;
  const suffixText = getTokenText(statement, dice.end, to);
  const words = `${isLabelled || matchesToken(tokens[from], 'burst pulse') ? 'burst' : ''} ${suffixText}`;
  if (!/burst|pulse/i.test(words))
    return {
      name:
        /\p{L}[\p{L} ]{2,20}/u
          .exec(suffixText.replace(/\b(?:per|on|a|for|shot)\b/gi, ''))?.[0]
          .trim() ?? dice.dice,
      end: to,
    };
  const shots =
    Number(/(\d+)[ -]?(?:shot|round|rd)/i.exec(words)?.[1]) ||
    (/triple|three/i.test(words) ? 3 : undefined);
  return { name: 'burst', halvesProficiency: true, shots, end: to };
}

/** Whether a name and its dice start at `index`, rather than a detail or a fire mode. */
function startsWeapon(statement: Statement, index: number) {
  const { tokens } = statement;
  const name =
    !matchesToken(tokens[index], `${FIRE_MODE_WORDS} damage dmg md mdc sdc mega`) &&
    tokens[index]?.kind === 'word' &&
    parseItemName(statement, index, true);
  return (
    !!name &&
    name.end > (matchPhrase(tokens, index, DETAIL_LABELS)?.end ?? 0) &&
    /^\p{Lu}/u.test(name.name) &&
    tokens[skipTokens(tokens, name.end, ': -')]?.kind === 'dice'
  );
}

/** Returns the index after the details of the weapon whose name ends at `from`. */
function findWeaponEnd(statement: Statement, from: number) {
  const { tokens, section, titleLength } = statement;
  const end = findItemEnd(statement, from, (index) =>
    matchesToken(tokens[index], '+') && section === 'combat'
      ? false
      : (isDetailStart(tokens, index) && !(index > from + 1 && startsWeapon(statement, index))) ||
        matchesToken(tokens[index], `${FIRE_MODE_WORDS} does deals inflicts melee ranged`),
  );
  // Entries may run together, with no separator after the dice or their unit.
  for (let index = from + 1; index < end && titleLength === undefined; index++)
    if (
      (tokens[index - 1]?.kind === 'dice' || matchesToken(tokens[index - 1], 'md mdc sdc')) &&
      !tokens[index]?.depth &&
      startsWeapon(statement, index)
    )
      return index;
  return end;
}

export const recognizeWeapon: Recognizer = (statement, index) => {
  const { tokens, section } = statement;
  const nameMatch = !['other', 'prose'].includes(section) && parseItemName(statement, index, false);
  if (nameMatch && section === 'powers' && !WEAPON_PATTERN.test(nameMatch.name)) return;
  // Reject "P.P.E. 99 (+1D6 per level)", which is a label and its value.
  // A move with dice, such as a body flip, is a blow.
  const label = parseFieldLabel(tokens, index);
  const labelEnd =
    label?.label.kind === 'move' && section === 'weapons' && tokens[label.end]?.kind === 'dice'
      ? undefined
      : label?.end;
  if (
    !nameMatch ||
    (labelEnd && (parseNumberToken(tokens, labelEnd)?.to ?? labelEnd) >= nameMatch.end) ||
    matchPhrase(tokens, index, DETAIL_LABELS)?.end === nameMatch.end
  )
    return;
  const end = findWeaponEnd(statement, nameMatch.end);
  const {
    dice: allDice,
    remainingShots,
    weaponKind,
    usedRanges: detailRanges,
    range,
    rangeUnit,
    shots,
    actions,
  } = parseWeaponDetails(statement, nameMatch.end, end);
  // In "2D6 or 4D6 M.D." the unit applies to both formulas.
  const dice = allDice
    .filter(({ hasDice }) => hasDice)
    .map((diceMatch, diceIndex, matches) => ({
      ...diceMatch,
      isMega:
        diceMatch.isMega ||
        (matchesToken(tokens[diceMatch.end], 'or /') && !!matches[diceIndex + 1]?.isMega),
    }));
  const fireModes = dice.map((diceMatch, diceIndex) => ({
    ...parseFireMode(statement, diceMatch, end, dice[diceIndex + 1]?.start),
    damage: formatDiceMatch(diceMatch),
  }));
  const defaultMode = fireModes.find(({ name }) => name !== 'burst') ?? fireModes[0];
  if (!defaultMode) return;
  const isClearlyWeapon =
    section === 'weapons' ||
    WEAPON_PATTERN.test(nameMatch.name) ||
    range !== undefined ||
    shots !== undefined ||
    statement.titleLength !== undefined;
  const isShortEntry =
    nameMatch.end - index < 4 &&
    (isClauseEnd(tokens[skipTokens(tokens, dice[0]?.end ?? 0, ')')]) ||
      dice[0]?.end === end ||
      dice[0]?.isMega) &&
    section !== 'abilities' &&
    section !== 'skills';
  if (!isClearlyWeapon && !isShortEntry) return;
  const {
    bonuses,
    aimed,
    usedRanges: bonusRanges,
  } = parseWeaponBonuses(
    statement,
    Math.max(
      nameMatch.end,
      matchesToken(tokens[nameMatch.end], '+ : (') &&
        (dice[0] as DiceMatch).start > nameMatch.end + 2
        ? nameMatch.end
        : (dice[0] as DiceMatch).end,
    ),
    end,
  );
  const otherModes = fireModes
    .filter((fireMode) => fireMode !== defaultMode)
    .map(({ end: _, ...fireMode }) => fireMode);
  const endsInBurst =
    matchesToken(tokens[end - 1], 'burst bursts') && matchesToken(tokens[end - 2], ',');
  const field: ParsedWeapon = {
    kind: 'weapon',
    name: nameMatch.name,
    damage: defaultMode.damage,
    range,
    rangeUnit,
    shots,
    actions,
    bonuses,
    ...(remainingShots !== undefined && { remainingShots }),
    ...(weaponKind && { weaponKind }),
    fireModes: [
      ...otherModes,
      ...(endsInBurst ? [{ name: 'burst' }] : []),
      ...(aimed === undefined ? [] : [{ name: 'aimed', bonus: 2 + aimed, actions: 2 }]),
    ],
  };
  const diceRanges = dice.map((diceMatch, diceIndex): [number, number] => [
    diceMatch.start,
    fireModes[diceIndex]?.name === 'burst' ? (fireModes[diceIndex]?.end as number) : diceMatch.end,
  ]);
  return {
    end,
    usedRanges: [
      [index, nameMatch.end],
      ...diceRanges,
      [end - Number(endsInBurst), end],
      ...detailRanges.filter(([from]) => !matchesToken(tokens[from + 1], 'ppe isp %')),
      ...bonusRanges,
    ],
    score: isClearlyWeapon ? HIGH_CONFIDENCE : dice[0]?.isMega ? MEDIUM_CONFIDENCE : LOW_CONFIDENCE,
    fields: [
      {
        ...field,
        form: parseFormQualifier(statement, nameMatch.end)?.form ?? getStatementForm(statement),
      },
    ],
  };
};

/** Matches "1d6 dagger". */
export const recognizeDiceThenWeapon: Recognizer = (statement, index) => {
  const dice =
    statement.tokens[index]?.kind === 'dice' &&
    !['other', 'powers', 'prose'].includes(statement.section) &&
    parseFormulaTokens(statement.text, statement.tokens, index);
  const nameMatch =
    dice && parseItemName(statement, skipTokens(statement.tokens, dice.end, '- :'), false);
  if (
    !nameMatch ||
    (statement.section !== 'weapons' && !WEAPON_PATTERN.test(nameMatch.name)) ||
    nameMatch.end - dice.end > 5
  )
    return;
  const field: ParsedWeapon = {
    kind: 'weapon',
    name: nameMatch.name,
    damage: formatDiceMatch(dice),
  };
  return {
    end: nameMatch.end,
    usedRanges: [[index, nameMatch.end]],
    score: MEDIUM_CONFIDENCE,
    fields: [{ ...field, form: getStatementForm(statement) }],
  };
};
