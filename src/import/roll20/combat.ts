import { ATTRIBUTES } from '../../core/character/attribute';
import type { Counter } from '../../core/character/gear';
import type { ParsedField } from '../parsed-sheet';
import { parseRoll20Number, type Roll20Row } from './row';

const MOVE_NAME_BY_KEY = {
  initiative: 'Initiative',
  strike: 'Strike',
  parry: 'Parry',
  dodge: 'Dodge',
  dodge_auto: 'Automatic dodge',
  roll: 'Roll with impact',
  pull: 'Pull punch',
  disarm: 'Disarm',
  entangle: 'Entangle',
  flipthrow: 'Body flip',
};
const SAVE_NAME_BY_KEY = {
  magic: 'Magic',
  psionics: 'Psionics',
  insanity: 'Insanity',
  lethalpoison: 'Lethal poison',
  nonlethalpoison: 'Non-lethal poison',
  drugs: 'Drugs',
  disease: 'Disease',
  possession: 'Possession',
  mindcontrol: 'Mind control',
  horrorfactor: 'Horror Factor',
};
const COUNTER_BY_KEY: Record<string, [string, Counter['kind']]> = {
  attacks: ['Actions', 'actions'],
  hp: ['Hit points', 'hitPoints'],
  sdc: ['S.D.C.', 'sdc'],
  mdc: ['M.D.C.', 'mdc'],
  ppe: ['P.P.E.', 'ppe'],
  isp: ['I.S.P.', 'isp'],
};

/**
 * For each bonus in the export's `core` object, the space-separated keys of the rolls that it
 * applies to.
 */
const TARGET_KEYS_BY_BONUS = {
  pp_bonus: 'strike parry dodge',
  ps_bonus: 'damage',
  me_bonus: 'psionics insanity',
  pe_bonus: 'magic lethalpoison nonlethalpoison disease drugs',
  perception: 'perceptioncheck',
};

/** Converts the counters and bonuses of `core` to a row that `sumCombatRows` can add. */
export const buildCoreRow = (core: Roll20Row): Roll20Row =>
  Object.fromEntries([
    ...Object.keys(COUNTER_BY_KEY).map((key) => [key, core[`character_${key}`]]),
    ...Object.entries(TARGET_KEYS_BY_BONUS).flatMap(([bonusKey, keys]) =>
      keys.split(' ').map((key) => [key, core[bonusKey]]),
    ),
  ]);

/** Sums `rows` into parsed fields. A zero is treated as an unfilled input. */
export function sumCombatRows(rows: Roll20Row[], core: Roll20Row = {}): ParsedField[] {
  const sumColumn = (key: string) =>
    rows.reduce((total, row) => total + (parseRoll20Number(row[key]) ?? 0), 0);
  const buildIfNonZero = (key: string, createField: (value: number) => ParsedField) =>
    sumColumn(key) ? [createField(sumColumn(key))] : [];
  const critical = Math.min(...rows.map((row) => parseRoll20Number(row.critical) || 20));
  return [
    ...Object.entries(COUNTER_BY_KEY).flatMap(([key, [name, counterKind]]) =>
      buildIfNonZero(key, (max) => ({ kind: 'counter', name, counterKind, max })),
    ),
    ...Object.entries({ ...MOVE_NAME_BY_KEY, ...SAVE_NAME_BY_KEY }).flatMap(
      ([key, name]): ParsedField[] => {
        const against =
          (key === 'psionics' && parseRoll20Number(core.psionic_ability)) || undefined;
        if (!sumColumn(key) && !against) return [];
        // These get the P.P. bonus, but only a character who has them.
        const bonus =
          sumColumn(key) +
          (key === 'dodge_auto' || key === 'flipthrow'
            ? (parseRoll20Number(core.pp_bonus) ?? 0)
            : 0);
        return [{ kind: 'move', name, isSave: key in SAVE_NAME_BY_KEY, bonus, against }];
      },
    ),
    ...buildIfNonZero('damage', (value) => ({ kind: 'damageBonus', value })),
    ...buildIfNonZero('perceptioncheck', (value) => ({ kind: 'perception', value })),
    ...(critical < 20 ? [{ kind: 'critical', value: critical } as const] : []),
  ];
}

/** Each point of P.S. above this adds one to damage. */
const MAX_PS_WITHOUT_BONUS = 15;
const computeDamageBonus = (ps: number) => Math.max(0, ps - MAX_PS_WITHOUT_BONUS);

/** What `row` adds to `attribute`. With its `_abs` flag, the row holds the score itself. */
function getAttributeGain(row: Roll20Row, core: Roll20Row, attribute: string) {
  const value = parseRoll20Number(row[`mod_${attribute}`]) ?? 0;
  return value && parseRoll20Number(row[`${attribute}_abs`])
    ? value - (parseRoll20Number(core[attribute]) ?? 0)
    : value;
}

/** Returns the fields that a modifier row adds if the user confirms that it applies. */
export function buildAdditiveFields(row: Roll20Row, core: Roll20Row) {
  const ps = parseRoll20Number(core.ps) ?? 0;
  const damage =
    computeDamageBonus(ps + getAttributeGain(row, core, 'ps')) - computeDamageBonus(ps);
  return [
    ...sumCombatRows([{ ...row, critical: 0 }, { damage }]),
    ...ATTRIBUTES.flatMap((attribute): ParsedField[] => {
      const value = getAttributeGain(row, core, attribute);
      return value ? [{ kind: 'attribute', attribute, value }] : [];
    }),
  ].map((field): ParsedField => ({ ...field, isAdditive: true }));
}
