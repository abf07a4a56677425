import { upperFirst } from 'es-toolkit';
import { STANDARD_CHANCES, STANDARD_COUNTERS, WEAPON_KIND_NAMES } from '../catalog/standard-gear';
import { type Counter, WEAPON_KINDS } from '../core/character/gear';
import type { GearEntry } from '../core/character/gear-edits';
import {
  createChance,
  createCounter,
  createMove,
  createPower,
} from '../core/character/gear-factories';
import { STANDARD_MOVES } from '../core/character/standard-moves';
import { err, ok, type Result } from '../core/result';
import { parseFormula } from '../core/roll/parse-formula';
import { buildWeapon, inferWeaponKind } from './builder/weapons';
import type { ImportError } from './import-error';
import type { ParsedWeapon } from './parsed-sheet';
import { parseWeaponDetails } from './text/details';
import type { Statement } from './text/statements';
import { type Token, tokenizeLine } from './text/tokens';
import { parseFieldLabel, parseValueAfterLabel } from './text/values';
import { recognizeWeapon } from './text/weapons';

/** One possible interpretation of a gear line. `label` is its button caption. */
export type GearCandidate = GearEntry & { label: string };

const normalizeName = (name: string) => name.toLowerCase().replace(/[\s.]/g, '');

/**
 * Finds the entry of `items` whose name matches `typedName`, directly or through a sheet label
 * alias such as "hp".
 */
function findStandardItem<Item extends { name: string }>(items: Item[], typedName: string) {
  const tokens = tokenizeLine(typedName, 0);
  const { label, end } = parseFieldLabel(tokens, 0) ?? {};
  const name = label && 'name' in label && end === tokens.length ? label.name : typedName;
  return items.find((item) => normalizeName(item.name) === normalizeName(name));
}

/**
 * Extracts every detail that a keyword or sign identifies. `unparsed` holds the remaining
 * fragments, expected to be dice or a number.
 */
function parseGearDetails(text: string) {
  const tokens = tokenizeLine(text, 0);
  const {
    usedRanges: marks,
    range,
    rangeUnit = 'ft',
    cost = 0,
    pool,
    shots,
    saveAgainst,
    percent,
    actions = 1,
    weaponKind,
  } = parseWeaponDetails({ text, tokens } as Statement, 0, tokens.length);
  let rest = marks
    .reduceRight(
      (rest, [from, to]) =>
        `${rest.slice(0, tokens[from]?.start)},${rest.slice(tokens[to - 1]?.end).replace(/^\./, '')}`,
      text,
    )
    .replace(/(\d),(?=\d{3}\b)/g, '$1')
    .replaceAll('−', '-');
  function consumeMatch(pattern: RegExp) {
    const match = pattern.exec(rest);
    if (match) rest = rest.replace(pattern, ',');
    return match?.slice(1) ?? [];
  }
  const consumeNumber = (pattern: RegExp) => consumeMatch(pattern).map(Number)[0];
  return {
    range,
    rangeUnit,
    cost,
    paidFrom: STANDARD_COUNTERS.find(({ kind }) => kind === pool),
    shots,
    actions,
    saveAgainst,
    percent,
    armourRating: consumeNumber(/\ba\.?r\.?\s*(\d+)/i),
    // A bare "+2" is a strike bonus only as a comma-separated fragment. Directly after dice it
    // belongs to the formula.
    bonus:
      consumeNumber(/([+-]\d+)\s*(?:to )?strike/i) ??
      consumeNumber(/(?:^|,)\s*([+-]\d+)\s*(?=,|$)/),
    kind: weaponKind,
    unparsed: rest
      .split(',')
      .map((fragment) => fragment.trim())
      .filter(Boolean),
  };
}

type GearDetails = ReturnType<typeof parseGearDetails>;

/** Whether `details` has no value outside `allowedKeys`, so that a candidate discards no input. */
const hasOnlyDetails = (details: GearDetails, ...allowedKeys: (keyof GearDetails)[]) =>
  (
    [
      'range',
      'paidFrom',
      'shots',
      'armourRating',
      'saveAgainst',
      'percent',
      'bonus',
      'kind',
    ] as const
  ).every((key) => details[key] === undefined || allowedKeys.includes(key));

function buildCounterCandidates(
  name: string,
  details: GearDetails,
  max: number,
  unit: string,
): GearCandidate[] {
  const { armourRating } = details;
  const createCandidate = (
    label: string,
    fields: Partial<Counter>,
    item = createCounter(name),
  ): GearCandidate => {
    const explicitFields = { max, ...fields };
    return { label, list: 'counters', item: { ...item, ...explicitFields }, explicitFields };
  };
  if (!hasOnlyDetails(details, 'armourRating')) return [];
  if (armourRating !== undefined)
    return unit === 'mdc' ? [] : [createCandidate('', { kind: 'armour', armourRating })];
  if (unit) return [createCandidate('', { kind: unit === 'mdc' ? 'mdc' : 'armour' })];
  const armourCandidates = [
    createCandidate('S.D.C. armour', { kind: 'armour' }),
    createCandidate('M.D.C. armour', { kind: 'mdc' }),
  ];
  if (/armou?r/i.test(name)) return armourCandidates;
  const standardCounter = findStandardItem(STANDARD_COUNTERS, name);
  const tallyFields = { kind: 'tally', max: 0, spent: 0 - max } as const;
  return standardCounter
    ? [createCandidate('', standardCounter.kind === 'tally' ? tallyFields : {}, standardCounter)]
    : [
        createCandidate('A counter', {}),
        createCandidate('A tally', tallyFields),
        ...armourCandidates,
      ];
}

function buildMoveCandidates(name: string, bonus: number): GearCandidate[] {
  const saveName = name.replace(/^(?:save )?(?:vs\.?|against) /i, '');
  const standardMove = findStandardItem(STANDARD_MOVES, saveName);
  const save = createMove(saveName, { kind: 'save' });
  return (
    standardMove ? [standardMove] : saveName === name ? [createMove(name), save] : [save]
  ).map((move) => ({
    label: `A ${move.kind}`,
    list: 'moves',
    item: { ...move, bonus },
    explicitFields: { bonus },
  }));
}

/** Reads `line` as a pasted list of weapons would. Returns undefined unless all of it is one weapon. */
function parseWeaponLine(line: string) {
  const tokens = tokenizeLine(line, 0);
  const match = recognizeWeapon(
    { text: line, tokens, section: 'weapons', heading: '', forms: [] },
    0,
  );
  if (!match) return;
  const isUnused = ({ kind }: Token, index: number) =>
    (kind === 'number' || kind === 'dice' || (kind === 'word' && index >= match.end)) &&
    !match.usedRanges.some(([from, to]) => index >= from && index < to);
  const [field] = match.fields as [ParsedWeapon];
  return tokens.some(isUnused) ? undefined : { ...field, name: upperFirst(field.name) };
}

/** Offers each kind of weapon that `field` may be. */
function buildWeaponCandidates(field: ParsedWeapon) {
  const { shots, range } = field;
  const weaponKind = inferWeaponKind(field);
  const kinds = WEAPON_KINDS.filter((kind) =>
    weaponKind ? kind === weaponKind : shots ? kind === 'ranged' : !range || kind !== 'melee',
  );
  return kinds.map(
    (kind): GearCandidate => ({
      label: WEAPON_KIND_NAMES[kind],
      list: 'weapons',
      item: buildWeapon({ ...field, weaponKind: kind }, { skills: [], moves: [], damageBonus: 0 }),
      shots,
    }),
  );
}

function buildPowerCandidates(name: string, details: GearDetails, dice: string): GearCandidate[] {
  const {
    actions,
    bonus: strike = null,
    cost,
    paidFrom,
    percent = null,
    saveAgainst = null,
  } = details;
  const item = createPower(name, { cost, actions, dice, strike, percent, saveAgainst });
  return hasOnlyDetails(details, 'paidFrom', 'bonus', 'percent', 'saveAgainst')
    ? [{ label: 'A power', list: 'powers', item, costCounter: paidFrom }]
    : [];
}

/** Returns the bonus of a line such as "Damage +4", which sets no item. */
export function parseDamageBonusLine(line: string) {
  const tokens = tokenizeLine(line, 0);
  const label = parseFieldLabel(tokens, 0);
  const value = label?.label.kind === 'damageBonus' && parseValueAfterLabel(tokens, label.end);
  return value && value.end === tokens.length && !value.isPercent ? value.first : undefined;
}

/** Parses a name followed by its values. If there are several candidates, the user must choose one. */
export function parseGearLine(line: string): Result<GearCandidate[], ImportError> {
  const others = parseNamedValues(line);
  const isPaidFor = others.ok && others.value.some(({ costCounter }) => costCounter);
  const weapon = !isPaidFor && parseWeaponLine(line);
  if (weapon && inferWeaponKind(weapon)) return ok(buildWeaponCandidates(weapon));
  if (weapon)
    return ok([
      ...buildWeaponCandidates(weapon),
      ...(others.ok ? others.value : []).filter(({ item }) => item.name === weapon.name),
    ]);
  return others.ok && !others.value.length ? err({ code: 'conflictingGearFields' }) : others;
}

/** Reads `line` as anything but a weapon with dice. */
function parseNamedValues(line: string): Result<GearCandidate[], ImportError> {
  const nameEnd = line.search(/[\s:,](?:[+−(-]*\d|d[\d%]|a\.?r\.?\s*\d|save\s*\d)|[+−]\d|$/i);
  const typedName = line
    .slice(0, nameEnd)
    .replace(/[\s:,]+$/, '')
    .trim();
  if (!/\p{L}/u.test(typedName) || /^\d*d\d/i.test(typedName))
    return err({ code: 'gearNameMissing' });
  const name = upperFirst(typedName);
  // A percentage has the same meaning with a plus sign.
  const details = parseGearDetails(
    line
      .slice(nameEnd)
      .replace(/^:/, '')
      .replace(/\+(?=\d+ ?%)/, ''),
  );
  const [valueText = '', extraFragment] = details.unparsed;
  if (extraFragment) return err({ code: 'unexpectedGearText', excerpt: extraFragment });
  const { bonus, percent, armourRating } = details;
  const [, amount, unit = ''] = /^(\d+)([ms]dc)?$/.exec(normalizeName(valueText)) ?? [];
  let candidates: GearCandidate[];
  if (/^natural$/i.test(name) && !valueText && armourRating !== undefined) {
    const item = { ...(findStandardItem(STANDARD_COUNTERS, 'S.D.C.') as Counter), armourRating };
    candidates = [{ label: '', list: 'counters', item, explicitFields: { armourRating } }];
  } else if (amount && findStandardItem(STANDARD_MOVES, name))
    candidates = !unit && hasOnlyDetails(details) ? buildMoveCandidates(name, +amount) : [];
  else if (amount) candidates = buildCounterCandidates(name, details, +amount, unit);
  else if (!valueText && bonus !== undefined && hasOnlyDetails(details, 'bonus'))
    candidates = buildMoveCandidates(name, bonus);
  else if (!valueText && percent !== undefined && hasOnlyDetails(details, 'percent')) {
    const item = { ...(findStandardItem(STANDARD_CHANCES, name) ?? createChance(name)), percent };
    candidates = [{ label: '', list: 'chances', item, explicitFields: { percent } }];
  } else {
    const formula = parseFormula(valueText);
    if (valueText && !formula.ok)
      return err({ code: 'invalidGearDice', excerpt: valueText, cause: formula.error });
    if (valueText && formula.ok && !formula.value.groups.length)
      return err({ code: 'notDiceOrNumber', excerpt: valueText });
    const { range, rangeUnit, shots, actions, kind: weaponKind } = details;
    const bonuses = bonus ? [{ to: 'strike', amount: bonus }] : [];
    const isWeaponWithoutDice =
      !valueText && hasOnlyDetails(details, 'range', 'shots', 'kind', 'bonus');
    candidates = [
      ...(isWeaponWithoutDice
        ? buildWeaponCandidates({
            kind: 'weapon',
            name,
            damage: '',
            range,
            rangeUnit,
            shots,
            actions,
            weaponKind,
            bonuses,
          })
        : []),
      ...buildPowerCandidates(name, details, valueText),
    ];
  }
  return ok(candidates);
}
