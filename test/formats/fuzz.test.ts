import { readdirSync, readFileSync } from 'node:fs';
import { deflateSync, inflateSync } from 'node:zlib';
import * as fc from 'fast-check';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { applyLevelUp, createLevelDraft } from '../../src/core/advancement/level-up';
import { withRules } from '../../src/core/advancement/table-rules';
import { getValidationWarnings } from '../../src/core/advancement/validation-warnings';
import { CharacterSchema } from '../../src/core/character/character';
import { listCombatOptions } from '../../src/core/combat/combat-options';
import { buildCombatRoll } from '../../src/core/combat/combat-roll';
import { MAX_LEVEL } from '../../src/core/limits';
import { buildSkillCheck } from '../../src/core/rating/checks';
import { listSkillRollOptions } from '../../src/core/rating/skill-roll-options';
import { formatFormula, getFormulaRange } from '../../src/core/roll/formula';
import { LogEntrySchema } from '../../src/core/roll/log-entry';
import { parseFormula } from '../../src/core/roll/parse-formula';
import { resolveRoll } from '../../src/core/roll/resolve-roll';
import { createSingleRollSpec } from '../../src/core/roll/roll';
import { PRESETS } from '../../src/core/rules/presets';
import { parseBackup, serializeBackup } from '../../src/formats/backup/backup';
import { decodeBase62, encodeBase62 } from '../../src/formats/link/base62';
import { packValue } from '../../src/formats/link/pack';
import { LINK_PATTERN, parseLink } from '../../src/formats/link/parse-link';
import { V2_LINK_DICTIONARY } from '../../src/formats/migrations/v2/link-defaults';
import { V3_LINK_SHAPES } from '../../src/formats/migrations/v3/link-shapes';
import { buildCharacter } from '../../src/import/builder/build-character';
import { parseSheetsFromText } from '../../src/import/parse-input';
import { anyCharacter, anyRules, SEEDED_RUNS } from '../support/arbitrary';
import { getErrorMessage } from '../support/error-message';
import { makeLogEntry } from '../support/log-entry';
import { anyTextMutations, anyValueMutations, mutateJson, mutateText } from '../support/mutations';
import { readV1Fixture } from '../support/version-1';
import { readV2Fixture } from '../support/version-2';

const FUZZ_SECONDS = Number(process.env.FUZZ_SECONDS ?? 0);
const RUN_OPTIONS = FUZZ_SECONDS
  ? { numRuns: 1e9, plugins: [fc.interruptAfterTimeLimit(FUZZ_SECONDS * 1000)] }
  : { ...SEEDED_RUNS, numRuns: 200 };

const countBuiltInKeys = () =>
  [Object, Object.prototype, Array.prototype, String.prototype, Function.prototype].map(
    (builtIn) => Reflect.ownKeys(builtIn).length,
  );
const INITIAL_BUILT_IN_KEY_COUNTS = countBuiltInKeys();

/**
 * Asserts that for every input `parse` returns either an error message or a value that passes
 * `verifyValue`.
 */
function defineFuzzTest(name, inputs, parse, verifyValue) {
  test(`the ${name} parser returns a valid value or an error for mutated input`, {
    timeout: (FUZZ_SECONDS + 60) * 1000,
  }, async () => {
    combatRollCount = 0;
    const stats = { runs: 0, accepted: 0, slowestMs: 0 };
    const property = fc.property(inputs, async (input) => {
      const startTime = Date.now();
      const result = await parse(input);
      if (result.ok) verifyValue(result.value);
      else expect(getErrorMessage(result)).toMatch(/\w/);
      expect(countBuiltInKeys()).toEqual(INITIAL_BUILT_IN_KEY_COUNTS);
      stats.runs++;
      stats.accepted += Number(result.ok);
      stats.slowestMs = Math.max(stats.slowestMs, Date.now() - startTime);
    });
    await fc.assert(property, RUN_OPTIONS);
    // Fails if every input is rejected, since `verifyValue` would then never run.
    expect(stats.accepted).toBeGreaterThan(0);
    if (name !== 'dice') expect(combatRollCount).toBeGreaterThan(0);
    if (FUZZ_SECONDS) console.log(name, stats);
  });
}

function expectFinite(value) {
  if (typeof value === 'number' && !Number.isFinite(value)) throw new Error(`Found ${value}`);
  if (value && typeof value === 'object') Object.values(value).forEach(expectFinite);
}

/** Stored data must pass its schema, or the app could not load it after a restart. */
const expectStorable = (schema, data) => expect(v.safeParse(schema, data).issues).toBeUndefined();

function verifyRollSpec(spec) {
  const roll = resolveRoll(spec, (sides) => sides);
  expectFinite(roll);
  expectStorable(LogEntrySchema, makeLogEntry(roll));
}

// A valid character may have no combat roll, so the count is checked per test and not per input.
let combatRollCount = 0;

function verifyAllRolls(character) {
  const skillRolls = listSkillRollOptions(character).flatMap(({ label, request }) => {
    const check = buildSkillCheck(character, request);
    return check ? createSingleRollSpec(label, { checks: [check] }) : [];
  });
  expect(skillRolls).not.toHaveLength(0);
  for (const skillRoll of skillRolls) verifyRollSpec(skillRoll);
  const combatRolls = listCombatOptions(character).flatMap(
    ({ request }) => buildCombatRoll(character, request) ?? [],
  );
  combatRollCount += combatRolls.length;
  for (const { spec } of combatRolls) verifyRollSpec(spec);
  expectFinite(combatRolls);
  getValidationWarnings(character);
}

function verifyCharacter(character) {
  expectStorable(CharacterSchema, character);
  verifyAllRolls(character);
  for (const { enabled } of Object.values(PRESETS)) {
    const changed = withRules(character, { ...character.rules, enabled });
    expectStorable(CharacterSchema, changed);
    verifyAllRolls(changed);
  }
  if (character.level < MAX_LEVEL)
    expectStorable(CharacterSchema, applyLevelUp(character, createLevelDraft(character)));
}

const createMutatedTextArbitrary = (texts) =>
  fc.tuple(fc.constantFrom(...texts), anyTextMutations).map((pair) => mutateText(...pair));

const FIXTURE_LINKS = [readV1Fixture, readV2Fixture].flatMap((readFixture) =>
  ['character-link.txt', 'rules-link.txt'].map(readFixture),
);
const ZOE = (await parseLink(readV2Fixture('character-link.txt'))).value.character;

// A mutated link always fails its checksum, so mutate the decompressed stream and compress it
// again.
const createMutatedStreamArbitrary = (start, streams) =>
  fc
    .tuple(streams, anyValueMutations)
    .map(([stream, edits]) => ({ start, json: JSON.stringify(mutateJson(stream, edits)) }));

function createMutatedLinkStreamArbitrary(link) {
  const [, kind, version, payload] = LINK_PATTERN.exec(link);
  const stream = JSON.parse(inflateSync(decodeBase62(payload.replaceAll('-', ''))).toString());
  return createMutatedStreamArbitrary(`#${kind}${version}-`, fc.constant(stream));
}

const createPackedArbitrary = (values, shape) =>
  values.map((value) => ['3', ...packValue(value, shape, V2_LINK_DICTIONARY)]);

defineFuzzTest(
  'link',
  fc.oneof(
    createMutatedTextArbitrary(FIXTURE_LINKS),
    ...FIXTURE_LINKS.map(createMutatedLinkStreamArbitrary),
    createMutatedStreamArbitrary(
      '#c3-',
      createPackedArbitrary(fc.constant(ZOE), V3_LINK_SHAPES.character),
    ),
    createMutatedStreamArbitrary(
      '#c3-',
      createPackedArbitrary(anyCharacter, V3_LINK_SHAPES.character),
    ),
    createMutatedStreamArbitrary('#r3-', createPackedArbitrary(anyRules, V3_LINK_SHAPES.rules)),
  ),
  (input) => parseLink(input.json ? input.start + encodeBase62(deflateSync(input.json)) : input),
  ({ character, rules }) => verifyCharacter(character ?? withRules(ZOE, rules)),
);

const [V1_BACKUP, V2_BACKUP] = [readV1Fixture('backup.json'), readV2Fixture('backup.json')];

defineFuzzTest(
  'backup',
  fc.tuple(
    fc.constantFrom(V1_BACKUP, V2_BACKUP, serializeBackup(parseBackup(V2_BACKUP).value)),
    fc.oneof(
      anyTextMutations.map((edits) => ({ edits, isText: true })),
      anyValueMutations.map((edits) => ({ edits })),
    ),
  ),
  ([text, { edits, isText }]) =>
    parseBackup(
      isText ? mutateText(text, edits) : JSON.stringify(mutateJson(JSON.parse(text), edits)),
    ),
  (backup) => {
    for (const { data } of backup.characters) verifyCharacter(data);
    expectFinite([backup.log, backup.tasks]);
    expect(getErrorMessage(parseBackup(serializeBackup(backup)))).toBeUndefined();
  },
);

const SHEET_FIXTURE_DIRECTORY = new URL('../fixtures/sheets/', import.meta.url);
const sheetTexts = readdirSync(SHEET_FIXTURE_DIRECTORY, { recursive: true })
  .filter((name) => /\.(txt|md|csv)$|export\.json$/.test(name))
  .map((name) => readFileSync(new URL(name, SHEET_FIXTURE_DIRECTORY), 'utf8'));

/** Builds `sheet` twice: with no question answered, and with the first choice for each question. */
function verifyParsedSheet(sheet) {
  const answeredAnnotations = sheet.annotations.map(({ spans, fields, choices }) => ({
    spans,
    fields: choices?.[0]?.fields ?? fields,
  }));
  for (const annotations of [sheet.annotations, answeredAnnotations]) {
    const buildResult = buildCharacter({ ...sheet, annotations });
    if (buildResult.ok) verifyCharacter(buildResult.value);
    else expect(getErrorMessage(buildResult)).toMatch(/\w/);
  }
}

defineFuzzTest(
  'sheet',
  createMutatedTextArbitrary(sheetTexts),
  parseSheetsFromText,
  (parsedSheets) => parsedSheets.forEach(verifyParsedSheet),
);

defineFuzzTest(
  'dice',
  createMutatedTextArbitrary([
    '3D6+6',
    '1D4x10 M.D.',
    '2D6+1D4-1',
    'd%',
    '-1,000 + 999d1000*999,999',
    '1D6+1D6',
  ]),
  parseFormula,
  (formula) => {
    expectFinite(getFormulaRange(formula));
    expect(parseFormula(formatFormula(formula)).value).toEqual(formula);
    verifyRollSpec(createSingleRollSpec('Dice', { formula }));
  },
);
