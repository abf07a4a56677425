import { readdirSync, readFileSync } from 'node:fs';
import { matchSkill, tokenizeName } from '../../../src/catalog/match';
import { buildCharacter } from '../../../src/import/builder/build-character';
import { parseSheetsFromText } from '../../../src/import/parse-input';

// Scores the importer on sheets that end with a "=====" line and a JSON answer key. No question is
// answered.

const STANDARD_COUNTER_NAMES = ['Hit points', 'S.D.C.', 'M.D.C.', 'P.P.E.', 'I.S.P.', 'Actions'];

const normalizeDice = (text) =>
  `${text}`
    .toUpperCase()
    .replace(/S\.?D\.?C\.?|[\s.,]/g, '')
    .replace(/MDC?/, 'MD')
    .replace(/^D/, '1D')
    .replace('*', 'X');
const normalizeName = (name) => tokenizeName(name).join('');
const getWordStems = (name) =>
  tokenizeName(`${name.replace(/toxin/i, 'poison')} ${matchSkill(name)?.name ?? ''}`).map((word) =>
    word.slice(0, 3),
  );
const isSimilarName = (first, second) =>
  first === second || getWordStems(first).some((stem) => getWordStems(second).includes(stem));

/**
 * Returns each value of `answerKey` as [kind, name, value]. `value` is null for an item without a
 * number.
 */
function listExpectedValues(answerKey) {
  const listEntries = (kind, toValues = (value) => [value]) =>
    Object.entries(answerKey[kind] ?? {}).flatMap(([name, value]) =>
      toValues(value).map((entryValue) => [kind, name, entryValue]),
    );
  return [
    ...['name', 'level', 'perception', 'damageBonus']
      .filter((kind) => answerKey[kind])
      .map((kind) => [kind, '', kind === 'name' ? normalizeName(answerKey.name) : answerKey[kind]]),
    ...['attributes', 'moves', 'saves', 'chances', 'counters'].flatMap((kind) => listEntries(kind)),
    ...listEntries('skills', (totals) => (totals.length ? totals : [null])),
    ...listEntries('weapons', (dice) => [normalizeDice(dice)]),
    ...listEntries('powers'),
    ...(answerKey.armour ?? []).map((max) => ['armour', '', max]),
  ];
}

function listGearValues({ moves, chances, counters, weapons, powers }) {
  return [
    ...moves.map(({ kind, name, bonus }) => [`${kind}s`, name, bonus]),
    ...chances.map(({ name, percent }) => ['chances', name, percent]),
    ...counters
      .filter(({ kind, partOf }) => kind !== 'ammo' && !partOf)
      .map(({ name, max }) =>
        STANDARD_COUNTER_NAMES.includes(name) ? ['counters', name, max] : ['armour', '', max],
      ),
    ...weapons.map(({ name, damage }) => ['weapons', name, normalizeDice(damage)]),
    ...powers.map(({ name, cost }) => ['powers', name, cost || null]),
  ];
}

function listActualValues(character, annotations) {
  const hasLevel = annotations.some(({ fields }) => fields.some(({ kind }) => kind === 'level'));
  const scalars = {
    ...character,
    name: normalizeName(character.name),
    level: hasLevel && character.level,
  };
  return [
    ...['name', 'level', 'perception', 'damageBonus']
      .filter((kind) => scalars[kind])
      .map((kind) => [kind, '', scalars[kind]]),
    ...Object.entries(character.attributes).flatMap(([name, value]) =>
      value === null ? [] : [['attributes', name, value]],
    ),
    ...character.skills.flatMap(({ name, parts }) => {
      // A second total at the usual distance may be derived from the first, and so is not scored.
      const isDerived = ({ total, base }, index) =>
        parts.length === 2 &&
        index === 1 &&
        total - base === parts[0].total - parts[0].base &&
        !annotations.some(({ fields }) =>
          fields.some(({ totals }) => totals?.[0] === parts[0].total && totals[1] === total),
        );
      const totals = parts.filter((part, index) => part.total !== null && !isDerived(part, index));
      return totals.length
        ? totals.map((part) => ['skills', `${name} ${part.name}`, part.total])
        : [['skills', name, null]];
    }),
    ...listGearValues(character),
  ];
}

/**
 * Removes the first element of `values` that satisfies `predicate`. Returns whether there was one.
 */
function removeFirstMatch(values, predicate) {
  const index = values.findIndex(predicate);
  return index >= 0 && values.splice(index, 1).length > 0;
}

export async function scoreSheet(file) {
  const [text, answerKey] = readFileSync(file, 'utf8').split(/^=====$/m);
  const [sheet] = (await parseSheetsFromText(text)).value ?? [];
  const character = sheet && buildCharacter(sheet).value;
  const expected = listExpectedValues(JSON.parse(answerKey));
  const actual = character ? listActualValues(character, sheet.annotations) : [];
  // The answer key describes the base form, but may also list another form's weapons, armour and
  // powers.
  const formValues =
    character?.forms
      .flatMap(listGearValues)
      .filter(([kind]) => ['weapons', 'armour', 'powers'].includes(kind)) ?? [];
  const createValueMatcher =
    ([kind, name, value], isSameName) =>
    (actualValue) =>
      actualValue[0] === kind && actualValue[2] === value && isSameName(actualValue[1], name);
  const missed = [(first, second) => normalizeName(first) === normalizeName(second), isSimilarName]
    .reduce(
      (unmatched, isSameName) =>
        unmatched.filter(
          (value) =>
            ![actual, formValues].some((values) =>
              removeFirstMatch(values, createValueMatcher(value, isSameName)),
            ),
        ),
      expected,
    )
    // A skill expected without a total counts as found if the character has that catalogue skill.
    .filter(
      ([kind, name, value]) =>
        kind !== 'skills' ||
        value !== null ||
        !character?.skills.some((skill) => skill.key === matchSkill(name)?.key),
    );
  // A zero is never incorrect. Neither is an item without a number, if the answer key has that
  // item.
  const incorrect = actual.filter(
    ([kind, name, value]) =>
      value !== 0 &&
      !(
        value === null &&
        expected.some(
          (expectedValue) => expectedValue[0] === kind && isSimilarName(expectedValue[1], name),
        )
      ),
  );
  const questionCount = sheet?.annotations.filter(({ choices }) => choices).length ?? 0;
  return {
    file,
    expectedCount: expected.length,
    missed: missed.filter(([, , value]) => value !== 0),
    incorrect,
    questionCount,
  };
}

export async function scoreDirectory(directory) {
  const sheets = await Promise.all(
    readdirSync(directory).map((name) => scoreSheet(`${directory}/${name}`)),
  );
  const sumOverSheets = (getCount) => sheets.reduce((sum, sheet) => sum + getCount(sheet), 0);
  return {
    sheets,
    valueCount: sumOverSheets(({ expectedCount }) => expectedCount),
    missed: sumOverSheets(({ missed }) => missed.length),
    incorrectCount: sumOverSheets(({ incorrect }) => incorrect.length),
    medianQuestionCount: sheets.map(({ questionCount }) => questionCount).sort((a, b) => a - b)[
      sheets.length >> 1
    ],
  };
}
