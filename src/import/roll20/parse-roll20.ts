import { matchSkill } from '../../catalog/match';
import { ATTRIBUTES } from '../../core/character/attribute';
import { MAX_SKILLS } from '../../core/limits';
import { err, ok, type Result } from '../../core/result';
import { describeField } from '../describe-field';
import type { ImportError } from '../import-error';
import type { Annotation, ParsedField, ParsedSheet } from '../parsed-sheet';
import { buildAdditiveFields, buildCoreRow, sumCombatRows } from './combat';
import { parsePowerRow, parseWeaponRow } from './items';
import { isRoll20Row, parseRoll20Number, type Roll20Row, toRoll20Rows, toRoll20Text } from './row';

const CHANCE_NAME_BY_KEY = {
  ma_bonus: 'Trust/intimidate',
  charmimpress: 'Charm/impress',
  pe_coma_bonus: 'Coma/death',
};
/** Maps each W.P. column of the export to its bonus type. */
const WEAPON_BONUS_BY_COLUMN = {
  strike: 'strike',
  strike_range_single: 'strike',
  parry: 'parry',
  damage: 'damage',
  disarm: 'disarm',
  throw: 'throw',
  entangle: 'entangle',
};
const ROBOT_COMBAT_PATTERN = /\b(?:rpa|robot|power armou?r)\b/i;

const listNamedRows = (rows: unknown) => toRoll20Rows(rows).filter((row) => toRoll20Text(row.name));
const toOptionalArray = (value?: number) => (value ? [value] : undefined);

/** Formats the non-empty values of `row` as one line for the notes. */
const formatRow = (row: Roll20Row) =>
  `${toRoll20Text(row.name)}: ${Object.entries(row)
    .filter(
      ([key, value]) =>
        !/^(?:name|level|is_active|addtobonuses|mod_(?:\w+_unit|liftcarry|character_ps_type))/.test(
          key,
        ) && !/^0?$/.test(toRoll20Text(value)),
    )
    .map(([key, value]) => `${key.replaceAll('_', ' ')} ${toRoll20Text(value)}`)
    .join(', ')}`;

function parseSkillRow(row: Roll20Row, learnedAt: number): ParsedField {
  const [total, base, gain, bonus] = ['total', 'base', 'perlevel', 'bonus'].map((key) =>
    parseRoll20Number(row[key]),
  );
  // For a skill with no percentage, Roll20 stores zeros and adds the I.Q. bonus to its total.
  const isUnrated = base === 0 && !gain && !bonus && (total ?? 0) <= 16;
  const values = {
    totals: toOptionalArray(total),
    bases: toOptionalArray(base),
    gains: gain === undefined ? undefined : [gain],
    bonus,
  };
  return { kind: 'skill', name: toRoll20Text(row.name), learnedAt, ...(!isUnrated && values) };
}

/** The review screen needs source text, so this generates one line of text per exported item. */
function convertExport(exportData: Roll20Row, core: Roll20Row): ParsedSheet {
  const parsedSheet: ParsedSheet = { text: '', annotations: [] };
  function appendLine(line: string, annotation?: Omit<Annotation, 'spans'>) {
    const start = parsedSheet.text.length;
    if (annotation)
      parsedSheet.annotations.push({ ...annotation, spans: [{ start, end: start + line.length }] });
    parsedSheet.text += `${line}\n`;
  }
  const appendFields = (...fields: ParsedField[]) => {
    for (const field of fields) appendLine(describeField(field), { fields: [field] });
  };
  const level = parseRoll20Number(core.character_level);
  // Older exports store only the number of levels for which a skill has been known.
  const getLearnedAt = (row: Roll20Row) =>
    parseRoll20Number(row.levelacquired) ||
    Math.max(1, (level ?? 1) - (parseRoll20Number(row.level) || (level ?? 1)) + 1);

  if (toRoll20Text(core.character_name))
    appendFields({ kind: 'name', text: toRoll20Text(core.character_name) });
  if (toRoll20Text(core.occ)) appendFields({ kind: 'className', text: toRoll20Text(core.occ) });
  if (level) appendFields({ kind: 'level', value: level });
  for (const attribute of ATTRIBUTES) {
    const value = parseRoll20Number(core[attribute]);
    if (value) appendFields({ kind: 'attribute', attribute, value });
  }
  for (const [key, value] of Object.entries(core))
    if (
      /^(?:..|spd|character_(?:level|...?))$/.test(key) &&
      toRoll20Text(value) &&
      parseRoll20Number(value) === undefined
    )
      appendLine(`${key.replace('character_', '')}: ${toRoll20Text(value)}`);
  for (const [key, name] of Object.entries(CHANCE_NAME_BY_KEY)) {
    const percent = parseRoll20Number(core[key]);
    if (percent) appendFields({ kind: 'chance', name, percent });
  }

  const styles = listNamedRows(exportData.h2h);
  const robotStyles = styles.filter((row) => ROBOT_COMBAT_PATTERN.test(toRoll20Text(row.name)));
  const handToHandStyles = styles.filter((row) => !robotStyles.includes(row));
  const createStyleField = (row: Roll20Row): ParsedField => ({
    kind: 'skill',
    name: `Hand to Hand: ${toRoll20Text(row.name).replace(/^(?:hand.to.hand|h2h|hth)\W*/i, '')}`,
  });
  const buildCombatFields = (style?: Roll20Row) => {
    const baseRows = [buildCoreRow(core), style ?? {}];
    const forms = robotStyles.flatMap((robot): ParsedField[] => {
      const form = toRoll20Text(robot.name).replace(/^.*: *(?=\S)/, '');
      const changedLabels = sumCombatRows([robot]).map((field) =>
        describeField(field).replace(/ \S+$/, ''),
      );
      const totals = sumCombatRows([...baseRows, robot], core).filter((field) =>
        changedLabels.includes(describeField(field).replace(/ \S+$/, '')),
      );
      return [{ kind: 'form', name: form }, ...totals.map((field) => ({ ...field, form }))];
    });
    return [
      ...(style ? [createStyleField(style)] : []),
      ...sumCombatRows(baseRows, core),
      ...forms,
    ];
  };
  if (handToHandStyles.length < 2) appendFields(...buildCombatFields(handToHandStyles[0]));
  else {
    const choices = handToHandStyles
      .slice(0, 4)
      .map((row) => ({ label: toRoll20Text(row.name), fields: buildCombatFields(row) }));
    appendLine(`Fighting style: ${choices.map(({ label }) => label).join(' or ')}`, {
      fields: [],
      choices,
    });
    for (const row of handToHandStyles.slice(4)) appendLine(formatRow(row));
  }

  const armourRows = listNamedRows(exportData.armor);
  const wornArmour =
    armourRows.find((row) => parseRoll20Number(row.is_active)) ??
    armourRows.find((row) => !('is_active' in row));
  for (const row of armourRows) {
    const remaining = parseRoll20Number(row.mdc);
    const max = Math.max(parseRoll20Number(row.mdc_max) ?? 0, remaining ?? 0);
    if (row !== wornArmour || !max) appendLine(formatRow(row));
    else
      appendFields({
        kind: 'counter',
        name: toRoll20Text(row.name),
        counterKind: 'mdc',
        max,
        remaining,
      });
  }
  for (const row of toRoll20Rows(exportData.skills)) {
    const hasInvalidNumber = ['total', 'base'].some(
      (key) => toRoll20Text(row[key]) && parseRoll20Number(row[key]) === undefined,
    );
    if (toRoll20Text(row.name)) appendFields(parseSkillRow(row, getLearnedAt(row)));
    if (hasInvalidNumber || (!toRoll20Text(row.name) && parseRoll20Number(row.total)))
      appendLine(formatRow(row));
  }
  for (const row of [...listNamedRows(exportData.wp), ...listNamedRows(exportData.wpmodern)]) {
    const name = `W.P. ${toRoll20Text(row.name).replace(/^w\.? ?p\b[. :]*/i, '')}`;
    const bonuses = Object.entries(WEAPON_BONUS_BY_COLUMN).map(([key, to]) => ({
      to,
      amount: parseRoll20Number(row[key]) ?? 0,
    }));
    appendFields({
      kind: 'skill',
      name,
      learnedAt: getLearnedAt(row),
      weaponBonuses: bonuses.filter(({ amount }) => amount),
    });
  }
  for (const [listKey, pool] of [
    ['magic', 'ppe'],
    ['psionics', 'isp'],
    ['powersabilities'],
  ] as const)
    for (const row of listNamedRows(exportData[listKey])) {
      const power = parsePowerRow(row, pool, level ?? 1);
      if (pool || power.dice || power.percent || power.effect) appendFields(power);
      else if (!buildAdditiveFields(row, core).length) appendLine(formatRow(row));
    }
  // The export does not say which modifier rows apply, so each is a question. All skills share one.
  const questions = new Map<
    Roll20Row | string,
    { line: string; name: string; fields: ParsedField[] }[]
  >();
  const modifiers = listNamedRows(exportData.modifiers);
  for (const row of [...modifiers, ...listNamedRows(exportData.powersabilities)]) {
    const name = toRoll20Text(row.name);
    const weapon = modifiers.includes(row) && parseWeaponRow(row);
    if (weapon) {
      appendFields(weapon);
      continue;
    }
    const fields = buildAdditiveFields(row, core);
    const group = matchSkill(name) ? 'skills' : row;
    if (fields.length)
      questions.set(group, [
        ...(questions.get(group) ?? []),
        { line: formatRow(row), name, fields },
      ]);
    else if (modifiers.includes(row)) appendLine(formatRow(row));
  }
  for (const rows of questions.values()) {
    const label = `Add ${rows.map(({ name }) => name).join(', ')}`;
    appendLine(rows.map(({ line }) => line).join('\n'), {
      fields: [],
      choices: [{ label, fields: rows.flatMap(({ fields }) => fields) }],
    });
  }
  for (const row of listNamedRows(exportData.equipment)) appendLine(formatRow(row));
  if (toRoll20Text(core.equipment)) appendLine(`Equipment: ${toRoll20Text(core.equipment)}`);
  return parsedSheet;
}

/** Parses the JSON export of the Roll20 sheet "Palladium Rifts by Grinning Gecko". */
export function parseRoll20Export(text: string): Result<ParsedSheet[], ImportError> {
  let exportData: unknown;
  try {
    exportData = JSON.parse(text.trim());
  } catch {
    return err({ code: 'invalidJson' });
  }
  if (!isRoll20Row(exportData) || !isRoll20Row(exportData.core)) return err({ code: 'notRoll20' });
  if (Object.values(exportData).some((rows) => toRoll20Rows(rows).length > MAX_SKILLS))
    return err({ code: 'tooManyRoll20Rows' });
  return ok([convertExport(exportData, exportData.core)]);
}
