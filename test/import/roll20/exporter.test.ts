import { expect, test } from 'vitest';
import { buildCharacter } from '../../../src/import/builder/build-character';
import { parseRoll20Export } from '../../../src/import/roll20/parse-roll20';

/** The fields that the exporter writes into every row. */
const DEFAULTS = {
  damage: '0',
  damage_range: '0',
  damage_range_single: '0',
  ppe: '0',
  mod_ps: '0',
  ps_abs: '0',
  mod_punch_unit: 'sdc',
  mod_character_ps_type: '1',
  mod_liftcarry_weight_multiplier: '1',
};

/** Imports `lists` and answers every question with its first choice. */
function importExport(lists, core = {}) {
  const rows = Object.entries(lists).map(([key, list]) => [
    key,
    list.map((row) => ({ ...DEFAULTS, ...row })),
  ]);
  const [sheet] = parseRoll20Export(
    JSON.stringify({
      ...Object.fromEntries(rows),
      core: { character_name: 'Mara', character_level: '3', character_ppe: '60', ...core },
    }),
  ).value;
  const annotations = sheet.annotations.map(({ spans, fields, choices }) => ({
    spans,
    fields: choices?.[0].fields ?? fields,
  }));
  return {
    ...buildCharacter({ ...sheet, annotations }).value,
    questionCount: sheet.annotations.filter(({ choices }) => choices).length,
  };
}

test('a spell has its cost, its dice and its pool', () => {
  const { powers } = importExport({
    magic: [
      { name: 'Spark', ppecost: '7', damage: '4d6', damage_starting: '4d6', damage_unit: 'MDC' },
      {
        name: 'Storm',
        ppecost: '15',
        damage: '1d6+1d6+1d6',
        damage_starting: '1d6',
        damage_per_level: '1d6',
        damage_unit: 'MDC',
      },
      {
        name: 'Ward',
        ppecost: '10',
        mdc: 30,
        dc_starting: '10',
        dc_per_level: '10',
        dc_unit: 'MDC',
      },
      { name: 'Bark', ppecost: '5', dc_starting: '20', dc_per_level: '5', dc_unit: 'SDC' },
    ],
  });
  expect(powers.map(({ cost, dice, effect }) => [cost, dice, effect])).toEqual([
    [7, '4D6 M.D.', undefined],
    [15, '1D6 M.D. per level', undefined],
    [10, '', '10 M.D.C. per level'],
    [5, '', '30 S.D.C.'],
  ]);
});

test('weapons need no question, and a gun has its burst', () => {
  expect(
    importExport({
      modifiers: [
        { name: 'Axe', damage: '3d6' },
        { name: 'Rifle', damage_range_single: '2d6', damage_range_burst: '6d6' },
      ],
    }),
  ).toMatchObject({
    questionCount: 0,
    notes: '',
    weapons: [
      { damage: '3D6' },
      { damage: '2D6', kind: 'ranged', fireModes: [{ name: 'Burst', damage: '6D6' }] },
    ],
  });
});

test.each([
  [{ mod_ps: '2' }, 23, 8],
  [{ mod_ps: '30', ps_abs: '1' }, 30, 15],
])('the modifier %j changes P.S. 21 and its damage bonus', (row, ps, damageBonus) => {
  expect(
    importExport({ modifiers: [{ name: 'Boxing', ...row }] }, { ps: '21', ps_bonus: 6 }),
  ).toMatchObject({ attributes: { ps }, damageBonus });
});

test('attribute bonuses reach a body flip, disease and drugs, and equipment reaches the notes', () => {
  const { moves, notes } = importExport(
    { h2h: [{ name: 'Expert', flipthrow: 1 }] },
    { pp_bonus: 2, pe_bonus: 3, equipment: 'Rope\nLamp' },
  );
  expect(Object.fromEntries(moves.map(({ name, bonus }) => [name, bonus]))).toMatchObject({
    'Body flip': 3,
    Disease: 3,
    Drugs: 3,
  });
  expect(notes).toContain('Rope Lamp');
});

test('decomposed accents give the same name as composed ones', () => {
  expect(importExport({}, { character_name: 'Zoe\u0308' }).name).toBe('Zo\u00eb');
});
