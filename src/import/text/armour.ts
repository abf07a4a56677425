import { isInCatalog } from '../../catalog/match';
import type { ParsedCounter, ParsedField } from '../parsed-sheet';
import { parseFormulaTokens } from './dice';
import { findItemEnd, isDetailStart, parseItemName } from './items';
import {
  getStatementForm,
  HIGH_CONFIDENCE,
  LOW_CONFIDENCE,
  type MatchCandidate,
  type Recognizer,
} from './match-candidate';
import { parseRemainingAndMax } from './numeric-fields';
import type { Statement } from './statements';
import { getTokenText, isClauseEnd, matchesToken, skipParentheses, skipTokens } from './tokens';
import { parseFieldLabel, parseNumberToken, parseValueAfterLabel } from './values';
import { ARMOUR_PATTERN, DETAIL_LABELS, matchPhrase } from './vocabulary';

const MAX_LOCATION_COUNT = 8;

/** "Arms (2)" are a left and a right arm. More than two are numbered. */
function listLocationNames(name: string, countText: string) {
  const count = Number(/^\((\d+)\)/.exec(countText)?.[1] ?? 1);
  if (count < 2 || count > MAX_LOCATION_COUNT) return [name];
  const singular = name.replace(/(?<!s)s$/i, '').replace(/feet$/i, (word) => `${word[0]}oot`);
  return count === 2
    ? ['Left', 'Right'].map((side) => `${side} ${singular.toLowerCase()}`)
    : Array.from({ length: count }, (_, index) => `${singular} ${index + 1}`);
}

/** Parses the A.R., damage capacity and hit locations in tokens [`from`, `to`). */
function parseArmourStats(statement: Statement, from: number, to: number, hasLocations: boolean) {
  const { tokens } = statement;
  const stats = {
    parts: [] as { name: string; max: number; remaining?: number; isMain: boolean }[],
    usedRanges: [] as MatchCandidate['usedRanges'],
    armourRating: undefined as number | undefined,
    kind: undefined as 'armour' | 'mdc' | undefined,
  };
  for (let index = from; index < to; index++) {
    const detail = matchPhrase(tokens, index, DETAIL_LABELS);
    const counterLabel = parseFieldLabel(tokens, parseNumberToken(tokens, index)?.to ?? index);
    const capacityKind =
      counterLabel?.label.kind === 'counter' &&
      { sdc: 'armour' as const, mdc: 'mdc' as const }[counterLabel.label.counterKind as string];
    const customLocation =
      hasLocations &&
      matchesToken(tokens[index - 1], ';') &&
      !detail &&
      !counterLabel &&
      parseItemName({ ...statement, titleLength: undefined }, index, true);
    const isPart = detail?.meaning === 'mainBody' || detail?.meaning === 'location';
    const labelEnd =
      isPart || detail?.meaning === 'rating'
        ? detail.end
        : customLocation
          ? customLocation.end
          : capacityKind && counterLabel && tokens[index]?.kind === 'word'
            ? counterLabel.end
            : undefined;
    if (capacityKind) stats.kind ??= capacityKind;
    const valueStart =
      labelEnd === undefined
        ? index
        : skipTokens(tokens, skipParentheses(tokens, labelEnd), 'mdc sdc');
    const value =
      labelEnd !== undefined ||
      (tokens[index]?.kind === 'number' &&
        (capacityKind ||
          (matchesToken(tokens[index + 3], 'mdc sdc') && matchesToken(tokens[index + 1], '/')) ||
          (isClauseEnd(tokens[index + 1]) && index <= from + 1)))
        ? parseValueAfterLabel(tokens, valueStart)
        : undefined;
    if (!value || value.isPercent || parseFormulaTokens(statement.text, tokens, value.from)?.per)
      continue;
    const remainingAndMax = parseRemainingAndMax(statement, value);
    const [remaining, max] = remainingAndMax
      ? [remainingAndMax.remaining, remainingAndMax.max]
      : [Math.abs(value.first), Math.abs(value.first)];
    if (detail?.meaning === 'rating') stats.armourRating = remaining;
    else {
      const name =
        labelEnd && (isPart || customLocation) ? getTokenText(statement, index, labelEnd) : '';
      const isMain = !name || detail?.meaning === 'mainBody';
      const countText = getTokenText(statement, labelEnd ?? index, valueStart);
      for (const partName of isMain ? [name] : listLocationNames(name, countText))
        stats.parts.push({
          name: partName,
          max,
          remaining: remaining < max ? remaining : undefined,
          isMain,
        });
    }
    stats.usedRanges.push([
      index,
      skipTokens(tokens, remainingAndMax?.to ?? value.to, 'mdc sdc each'),
    ]);
    if (matchesToken(tokens[value.to], 'sdc mdc'))
      stats.kind ??= matchesToken(tokens[value.to], 'sdc') ? 'armour' : 'mdc';
    index = (stats.usedRanges.at(-1)?.[1] as number) - 1;
  }
  return stats;
}

/** Matches "Studded Leather, A.R. 13, S.D.C. 38", or an armour or vehicle with hit locations. */
export const recognizeArmour: Recognizer = (statement, index) => {
  const { tokens, section } = statement;
  const { label, end: labelEnd = index } = parseFieldLabel(tokens, index) ?? {};
  const isTally = label?.kind === 'counter' && label.counterKind === 'tally';
  const isTallyValue =
    isTally &&
    (tokens[labelEnd]?.kind !== 'word' ||
      !/\b(?:a\.?r|[ms]\.?d\.?c)\b/i.test(getTokenText(statement, index, index + 12)));
  if (recognizeNaturalArmourRating(statement, index) || isTallyValue) return;
  const nameMatch = parseItemName(statement, index, true);
  if (nameMatch && section !== 'armour' && isInCatalog(nameMatch.name)) return;
  const startsWithPart =
    (!index &&
      ['mainBody', 'rating'].includes(matchPhrase(tokens, 0, DETAIL_LABELS)?.meaning ?? '')) ||
    (section === 'armour' &&
      !index &&
      (!nameMatch ||
        (!isTally && !!parseFieldLabel(tokens, parseNumberToken(tokens, 0)?.to ?? 0))));
  const from = startsWithPart ? 0 : nameMatch?.end;
  if (
    from === undefined ||
    (section === 'powers' &&
      !/\d ?[ms]\.?d\.?c(?!\.? per)/i.test(
        getTokenText(statement, index, index + 12).replace(/\(\d+.*/, ''),
      )) ||
    section === 'prose' ||
    (!startsWithPart && parseFieldLabel(tokens, index)?.end === from)
  )
    return;
  const name = startsWithPart
    ? ''
    : (nameMatch?.name.replace(/ (?:m\.?d\.?c|s\.?d\.?c|a\.?r)\b.*/i, '') ?? '');
  const isCapacityLabelAt = (tokenIndex: number) => matchesToken(tokens[tokenIndex], 'mdc sdc');
  const nameEnd =
    from - Number(isCapacityLabelAt(from - 1) || matchesToken(tokens[from - 1], 'ar'));
  const end = findItemEnd(
    statement,
    Math.max(0, nameEnd),
    (tokenIndex) =>
      isDetailStart(tokens, tokenIndex) ||
      isCapacityLabelAt(tokenIndex) ||
      (section === 'armour' && tokenIndex < from + 3),
  );
  const itemText = getTokenText(statement, index, end);
  const hasLocations = /main body|by location/i.test(itemText);
  const isVehicle = section === 'other' && /vehicle/.test(statement.heading);
  const isArmour =
    section === 'armour' ||
    ARMOUR_PATTERN.test(name) ||
    /\ba\.?r\b/i.test(itemText) ||
    hasLocations;
  const isMdcItem =
    isVehicle || (section === 'gear' && /m\.?d\.?c/i.test(itemText) && !/\dd\d/i.test(itemText));
  if (section === 'other' ? !isVehicle : !isArmour && !isMdcItem) return;
  const { parts, usedRanges, armourRating, kind } = parseArmourStats(
    statement,
    Math.max(0, nameEnd),
    end,
    hasLocations,
  );
  const main = parts.find(({ isMain }) => isMain);
  // After the list has ended, the heading alone is not enough evidence that a name and number are
  // armour.
  if (
    !main ||
    (statement.isAfterList && !kind && !hasLocations && !armourRating && !ARMOUR_PATTERN.test(name))
  )
    return;
  const locations = parts.filter(({ isMain }) => !isMain);
  const counterKind = kind ?? (armourRating === undefined ? 'mdc' : 'armour');
  const toCounterField = ({ name, max, remaining }: (typeof parts)[number]): ParsedCounter => ({
    kind: 'counter',
    name,
    counterKind,
    max,
    remaining,
  });
  const mainName =
    main.name && (locations.length || !name) && !isVehicle ? 'Main body' : name || 'Armour';
  const fields: ParsedField[] = [
    { ...toCounterField({ ...main, name: mainName }), armourRating },
    ...locations.map((part) => ({ ...toCounterField(part), isLocation: true })),
  ];
  const form = getStatementForm(statement);
  return {
    end,
    usedRanges: [[index, Math.max(index, nameEnd)], ...usedRanges],
    score: isArmour && !isVehicle ? HIGH_CONFIDENCE : LOW_CONFIDENCE,
    fields: fields.map((field) => ({ ...field, form })),
  };
};

/** Matches "Natural A.R. 12". The rating goes on the S.D.C. counter of the body. */
export const recognizeNaturalArmourRating: Recognizer = (statement, index) => {
  const { tokens } = statement;
  const label =
    matchesToken(tokens[index], 'natural') &&
    matchPhrase(tokens, skipTokens(tokens, index + 1, 'sdc body'), DETAIL_LABELS);
  const value = label && label.meaning === 'rating' && parseValueAfterLabel(tokens, label.end);
  if (!value || value.isPercent || value.isSigned) return;
  return {
    end: value.to,
    usedRanges: [[index, value.to]],
    score: HIGH_CONFIDENCE,
    fields: [
      {
        kind: 'counter',
        name: 'S.D.C.',
        counterKind: 'sdc',
        armourRating: value.first,
        form: getStatementForm(statement),
      },
    ],
  };
};
