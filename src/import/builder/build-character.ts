import { isEqual } from 'es-toolkit';
import { BLANK_CHARACTER } from '../../catalog/blank-character';
import {
  type Character,
  CharacterSchema,
  type Form,
  NO_ATTRIBUTES,
} from '../../core/character/character';
import { applyActiveForm } from '../../core/character/forms';
import { type Gear, INITIATIVE_ID, NO_GEAR } from '../../core/character/gear';
import { createNameMatcher } from '../../core/character/gear-edits';
import { createForm, createMove } from '../../core/character/gear-factories';
import { findByKey, withBonus } from '../../core/character/skill';
import { findById } from '../../core/id';
import { MAX_FORMS, MAX_LIST, MAX_SKILLS } from '../../core/limits';
import { err, ok, type Result } from '../../core/result';
import { computeBookRating } from '../../core/rules/by-the-book';
import { validateSchema } from '../../core/validation';
import type { ImportError } from '../import-error';
import type { ParsedField, ParsedSheet } from '../parsed-sheet';
import { applyAdditiveFields } from './additive-fields';
import { isRiftsSheet } from './game-detection';
import { buildGear, dedupeById, filterFieldsByKind } from './gear';
import { type IdentifiedSkill, identifySkills } from './identify-skills';
import { buildNotes } from './notes';
import { createNameRedactor, stripPlayerCredit } from './redact-player';
import { buildSkills, withUniquePartIds } from './skills';

/**
 * Removes duplicate weapons, powers and counters. A hit location is keyed by its armour, since two
 * armours may have identical locations.
 */
function dedupeFields(fields: ParsedField[]) {
  const seen = new Set<string>();
  let armourKey = '';
  return fields.filter((field) => {
    if (!['weapon', 'power', 'counter'].includes(field.kind)) return true;
    let key = JSON.stringify(field);
    if (field.kind === 'counter' && field.isLocation) key += armourKey;
    else if (field.kind === 'counter') armourKey = key;
    return !seen.has(key) && seen.add(key);
  });
}

/**
 * Returns all fields of a sheet, summed and deduplicated. Clears `form` on fields of the base form.
 */
function collectFields({ annotations }: ParsedSheet): ParsedField[] {
  const sheetFields = annotations.flatMap(({ fields }) => fields);
  const level = findLastValue(sheetFields, 'level') ?? 1;
  const allFields = dedupeFields(applyAdditiveFields(sheetFields)).map((field) =>
    field.kind === 'skill' && field.totalsByLevel
      ? { ...field, totals: field.totalsByLevel[level - 1] }
      : field,
  );
  const baseForms = filterFieldsByKind(allFields, 'form')
    .filter(({ isPlain }) => isPlain)
    .slice(0, MAX_FORMS);
  return allFields.map((field) =>
    field.form && baseForms.some(createNameMatcher(field.form))
      ? { ...field, form: undefined }
      : field,
  );
}

const findLastValue = (fields: ParsedField[], kind: 'level' | 'perception' | 'damageBonus') =>
  filterFieldsByKind(fields, kind).at(-1)?.value;

const buildAttributes = (
  fields: ParsedField[],
  inherited = NO_ATTRIBUTES,
  initial = NO_ATTRIBUTES,
) => ({
  ...initial,
  ...Object.fromEntries(
    filterFieldsByKind(fields, 'attribute')
      .filter(({ attribute, value }) => value !== inherited[attribute])
      .map(({ attribute, value }) => [attribute, value]),
  ),
});

const mergeGear = (existing: Gear, added: Gear): Gear => ({
  moves: dedupeById([...existing.moves, ...added.moves]),
  weapons: dedupeById([...existing.weapons, ...added.weapons]),
  powers: dedupeById([...existing.powers, ...added.powers]),
  counters: dedupeById([...existing.counters, ...added.counters]),
  chances: dedupeById([...existing.chances, ...added.chances]),
});

function buildForm(
  name: string,
  fields: ParsedField[],
  skills: IdentifiedSkill[],
  character: Character,
): Form {
  // If the stat block already defines this form, `fields` extend it.
  const existingForm = character.forms.find(createNameMatcher(name)) ?? createForm(name);
  const getOverride = (kind: 'perception' | 'damageBonus') => {
    const value = findLastValue(fields, kind) ?? existingForm[kind];
    return value === character[kind] ? null : value;
  };
  const damageBonus = getOverride('damageBonus');
  const inherited = applyActiveForm({
    ...character,
    forms: [existingForm],
    formId: existingForm.id,
  });
  const gear = buildGear(fields, inherited, character.skills, damageBonus ?? character.damageBonus);
  const form: Form = {
    ...existingForm,
    attributes: buildAttributes(fields, inherited.attributes, existingForm.attributes),
    perception: getOverride('perception'),
    damageBonus,
    ...mergeGear(existingForm, gear),
  };
  // A different I.Q. already changes every rating, so the form's skill bonus is only the remaining
  // difference.
  const characterInForm = applyActiveForm({ ...character, forms: [form], formId: form.id });
  for (const { field, skill: identifiedSkill, firstPartIndex } of skills) {
    const skill = findByKey(characterInForm.skills, identifiedSkill.key);
    const part =
      findById(skill?.parts ?? [], identifiedSkill.parts[firstPartIndex]?.id) ?? skill?.parts[0];
    const total = fields.includes(field) ? field.totals?.[0] : undefined;
    if (skill && part && total !== undefined)
      form.skillBonuses = withBonus(
        form.skillBonuses,
        skill.key,
        (existingForm.skillBonuses.find(({ to }) => to === skill.key)?.amount ?? 0) +
          total -
          computeBookRating(characterInForm, skill, part),
      );
  }
  return form;
}

const rejectLongList = (field: string, max: number) =>
  err({ code: 'invalidSheet', cause: { code: 'listTooLong', field, max } });

/**
 * Builds and validates a character from `sheet`. Every import format goes through this function.
 */
export function buildCharacter(sheet: ParsedSheet): Result<Character, ImportError> {
  const parsedFields = collectFields(sheet);
  const listPlayerNames = (candidates: ParsedField[]) =>
    filterFieldsByKind(candidates, 'player').map(({ text }) => text);
  const redact = createNameRedactor(listPlayerNames(parsedFields));
  // Redacts only this character's player. The annotations for other players in the same paste have
  // no spans.
  const redactOwnPlayer = createNameRedactor(
    listPlayerNames(sheet.annotations.flatMap(({ spans, fields }) => (spans.length ? fields : []))),
  );
  const fields = parsedFields.map((field) =>
    field.kind === 'weapon' || field.kind === 'power' || field.kind === 'counter'
      ? { ...field, name: stripPlayerCredit(field.name, redact) || field.name }
      : field,
  );
  const hasQuestion = sheet.annotations.some(({ choices }) => choices);
  const { base = BLANK_CHARACTER } = sheet;
  if (
    !sheet.base &&
    !hasQuestion &&
    fields.every((field) => 'text' in field || field.kind === 'form')
  )
    return err({ code: 'noCharacterFound' });
  for (const kind of ['weapon', 'power', 'counter', 'move', 'chance'] as const)
    if (
      new Set(filterFieldsByKind(fields, kind).map((field) => JSON.stringify(field))).size >
      MAX_LIST
    )
      return rejectLongList(`${kind}s`, MAX_LIST);
  const formNames = new Map(
    fields.flatMap(({ form }) => (form ? [[form.toLowerCase(), form] as const] : [])),
  );
  if (formNames.size > MAX_FORMS) return rejectLongList('forms', MAX_FORMS);
  const identifiedSkills = identifySkills(fields);
  const builtSkills = buildSkills(identifiedSkills, isRiftsSheet(sheet.text));
  if (builtSkills.length > MAX_SKILLS) return rejectLongList('skills', MAX_SKILLS);

  const skills = withUniquePartIds([
    ...base.skills.filter(({ key }) => !builtSkills.some((skill) => skill.key === key)),
    ...builtSkills,
  ]);
  const baseFormFields = fields.filter(({ form }) => !form);
  const damageBonus = findLastValue(baseFormFields, 'damageBonus') ?? base.damageBonus;
  // The character's name may overlap the player's. Skip a name that is empty after redaction.
  const name =
    filterFieldsByKind(fields, 'name').findLast(({ text }) => redactOwnPlayer(text))?.text ?? '';
  const gear = buildGear(baseFormFields, sheet.base ?? NO_GEAR, skills, damageBonus);
  // Rolling initiative refills the actions counter, so add that move even if the sheet gives no
  // bonus.
  const countsActions = !sheet.base && gear.counters.some(({ kind }) => kind === 'actions');
  if (countsActions && !findById(gear.moves, INITIATIVE_ID))
    gear.moves.unshift(createMove('Initiative'));
  const baseCharacter: Character = {
    ...base,
    name: stripPlayerCredit(name, redact) || base.name,
    className: stripPlayerCredit(
      filterFieldsByKind(fields, 'className').at(-1)?.text ?? base.className,
      redact,
    ),
    level: findLastValue(fields, 'level') ?? base.level,
    attributes: buildAttributes(baseFormFields, NO_ATTRIBUTES, base.attributes),
    perception: findLastValue(baseFormFields, 'perception') ?? base.perception,
    damageBonus,
    notes: [base.notes, buildNotes(sheet, redact)].filter(Boolean).join('\n'),
    skills,
    ...mergeGear(sheet.base ?? NO_GEAR, gear),
  };
  const forms = [...formNames]
    .map(([key, name]) =>
      buildForm(
        name,
        fields.filter(({ form }) => form?.toLowerCase() === key),
        identifiedSkills,
        baseCharacter,
      ),
    )
    .filter((form) => !isEqual(form, createForm(form.name)));
  const plainForm = forms.length
    ? filterFieldsByKind(fields, 'form').find(({ isPlain }) => isPlain)
    : undefined;
  const character = {
    ...baseCharacter,
    forms: dedupeById([...base.forms, ...forms]),
    plainFormName: plainForm?.name ?? base.plainFormName,
  };
  const validated = validateSchema(CharacterSchema, character);
  return validated.ok ? ok(character) : err({ code: 'invalidSheet', cause: validated.error });
}
