import { expect, test } from 'vitest';
import { hashNameToId } from '../../../src/core/id';
import { migrateAndValidate, migrateSettingRecord } from '../../../src/formats/migrations/migrate';
import { readV2Fixture } from '../../support/version-2';
import { upgradeCharacter } from '../../support/version-3';

// Version 2 data that the fixtures do not contain.

const database = JSON.parse(readV2Fixture('database.json'));
const V2_TASK = database.tasks[0].data;

const findSetting = (id) => database.settings.find((record) => record.id === id);

function migrateSetting(id, overrides) {
  const record = findSetting(id);
  return migrateSettingRecord({ ...record, data: { ...record.data, ...overrides } });
}

/** Migrates a log entry of `kind` whose checks all have `checkLabel`. */
function migrateLogEntry(kind, rollLabel, checkLabel) {
  const entry = database.log.find(({ data }) => data.roll.thrown.kind === kind).data;
  const checks = entry.roll.thrown.checks.map((check) => ({ ...check, label: checkLabel }));
  const spec = { ...entry.roll.thrown, label: rollLabel, checks };
  return migrateAndValidate('logEntry', 2, { ...entry, roll: { ...entry.roll, thrown: spec } });
}

const migrateTask = (label) =>
  migrateAndValidate('task', 2, { ...V2_TASK, checks: [{ ...V2_TASK.checks[0], label }] });

test.each([
  ['party', 'Prowl', 'Wren’s Prowl', 'Wren', 'Prowl'],
  ['party', 'Prowl', 'Wilk’s guard’s Prowl', 'Wilk’s guard', 'Prowl'],
  ['party', 'Prowl', 'Wren’s Rogue: Hard', 'Wren', 'Rogue: Hard'],
  ['contest', undefined, 'Wren’s Thief’s cant', 'Wren', 'Thief’s cant'],
  ['contest', undefined, 'Opponent', undefined, 'Opponent'],
  ['single', 'Thief’s cant', 'Thief’s cant', undefined, 'Thief’s cant'],
])(
  'splits the owner from a %s roll of %s labelled %s',
  (kind, rollLabel, checkLabel, ...expected) => {
    const [{ owner, label }] = migrateLogEntry(kind, rollLabel, checkLabel).value.roll.spec.checks;
    expect([owner, label]).toEqual(expected);
  },
);

test('splits the owner from the label of a task check', () => {
  expect(migrateTask('Wren: Radio: Basic').value.checks).toMatchObject([
    { owner: 'Wren', label: 'Radio: Basic' },
  ]);
});

test.each([[{ toString: 0 }], [['Wren: Wren’s Prowl']], [null]])(
  'returns an error for the non-string label %j',
  (label) => {
    expect(migrateTask(label).ok).toBe(false);
    expect(migrateLogEntry('party', 'Prowl', label).ok).toBe(false);
    expect(migrateLogEntry('party', label, 'Wren’s Prowl').ok).toBe(false);
  },
);

test('drops an invalid foe and keeps the others', () => {
  const [foe] = findSetting('fight').data.foes;
  const { value } = migrateSetting('fight', { foes: [7, { ...foe, id: 'bad', level: 0 }, foe] });
  expect(value.foes.map(({ id }) => id)).toEqual([foe.id]);
  expect(value.settings[0].data.foeIds).toContain(foe.id);
});

test('renames the keys inside an unanswered question of a review', () => {
  const counter = { kind: 'counter', name: 'S.D.C.', counterKind: 'sdc' };
  const choices = [{ label: 'Add', findings: [{ ...counter, left: 4, adds: true }] }];
  const sheets = [{ text: '', claims: [{ spans: [], findings: [], choices }] }];
  const [sheet] = migrateSetting('review', { sheets }).value.settings[0].data.sheets;
  expect(sheet.annotations[0].choices).toEqual([
    { label: 'Add', fields: [{ ...counter, remaining: 4, isAdditive: true }] },
  ]);
});

test.each([
  ['Roll with impact', 0, 1],
  ['Roll with impact', 2, 2],
  ['Parry', 0, 0],
])('%s with actions %i migrates to actions %i, also in a form', (name, actions, expected) => {
  const base = database.characters.find(({ data }) => data.forms.length).data;
  const moves = [
    { name, id: hashNameToId(name), kind: 'move', bonus: 2, against: null, critical: 20, actions },
  ];
  const character = { ...base, moves, forms: base.forms.map((form) => ({ ...form, moves })) };
  const { value } = migrateAndValidate('character', 2, character);
  expect([value.moves[0].actions, value.forms[0].moves[0].actions]).toEqual([expected, expected]);
  expect(value).toEqual(upgradeCharacter(character));
});
