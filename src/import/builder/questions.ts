import { groupByKey } from '../../core/lists';
import { describeField } from '../describe-field';
import type { Annotation, ParsedField, ParsedSheet } from '../parsed-sheet';
import { identifySkills } from './identify-skills';

const MAX_CHOICES = 4;

/** Adds a question for each skill that has conflicting totals anywhere on `sheet`. */
export function addSkillTotalQuestions(sheet: ParsedSheet): ParsedSheet {
  const skills = identifySkills(sheet.annotations.flatMap(({ fields }) => fields));
  const bySkill = groupByKey(
    skills,
    ({ field, skill, firstPartIndex }) =>
      field.totals?.length && `${field.form} ${skill.name} ${firstPartIndex}`.toLowerCase(),
  );
  const conflictGroups = [...bySkill.values()].map((group) => group.map(({ field }) => field));
  const getTotal = (field: ParsedField) => field.kind === 'skill' && field.totals?.[0];
  return {
    ...sheet,
    annotations: convertConflictsToQuestions(sheet.annotations, conflictGroups, getTotal),
  };
}

/**
 * Replaces each of `conflictGroups` whose fields differ in `getValue` with one question, positioned
 * at the group's first field.
 */
export function convertConflictsToQuestions(
  annotations: Annotation[],
  conflictGroups: ParsedField[][],
  getValue: (field: ParsedField) => unknown,
) {
  const optionsByField = new Map<ParsedField, ParsedField[]>();
  for (const group of conflictGroups) {
    const options = [...new Map(group.map((field) => [getValue(field), field])).values()];
    if (options.length > 1)
      for (const field of group)
        optionsByField.set(field, field === group[0] ? options.slice(0, MAX_CHOICES) : []);
  }
  return annotations.flatMap((annotation): Annotation[] => {
    const fields = annotation.fields.filter((field) => !optionsByField.has(field));
    if (fields.length === annotation.fields.length) return [annotation];
    const questions = annotation.fields
      .map((field) => optionsByField.get(field) ?? [])
      .filter((options) => options.length)
      .map((options, index) => ({
        spans: index || fields.length ? [] : annotation.spans,
        fields: [],
        choices: options.map((field) => ({ label: describeField(field), fields: [field] })),
      }));
    return fields.length ? [{ ...annotation, fields }, ...questions] : questions;
  });
}
