import { upperFirst } from 'es-toolkit';
import type { Character } from '../core/character/character';
import { applyActiveForm } from '../core/character/forms';
import { GEAR_LIST_NAMES, type GearListName } from '../core/character/gear';
import { formatAmmoName } from '../core/character/gear-edits';
import { hashNameToId } from '../core/id';
import { identifySkills } from './builder/identify-skills';
import type { ParsedField, ReviewedAnnotation, ReviewedSheet } from './parsed-sheet';

// Links each skill and gear item of a reviewed character to the text that it was read from.

export type ItemRef = { list: GearListName | 'skills'; id: string };
type ValueSource = ItemRef & { annotation: ReviewedAnnotation; form?: string };

const MAX_CONTEXT_LENGTH = 80;

/** Lists the items of the active form that `sheet` gave. An id comes from the name that was read, so a rename keeps it. */
export function listValueSources({ annotations }: ReviewedSheet, character: Character) {
  const active = applyActiveForm(character);
  const skillIds = new Map<ParsedField, string>(
    identifySkills(annotations.flatMap(({ fields }) => fields)).map(({ field, skill }) => [
      field,
      skill.id,
    ]),
  );
  function findItems(field: ParsedField): ItemRef[] {
    const skillId = skillIds.get(field);
    if (skillId) return [{ list: 'skills', id: skillId }];
    if (!('name' in field)) return [];
    const names = [field.name, upperFirst(field.name), formatAmmoName(field.name)];
    const ids = names.map(hashNameToId);
    // A weapon's line also gives its ammunition counter.
    const lists: GearListName[] =
      field.kind === 'weapon'
        ? ['weapons', 'counters']
        : GEAR_LIST_NAMES.filter((list) => list === `${field.kind}s`);
    return lists.flatMap((list) =>
      active[list].flatMap(({ id }) => (ids.includes(id) ? { list, id } : [])),
    );
  }
  return annotations.flatMap((annotation) =>
    annotation.fields.flatMap((field) =>
      findItems(field).map((item): ValueSource => ({ ...item, annotation, form: field.form })),
    ),
  );
}

/** The line of `text` around `annotation`, shortened where it is long. */
export function getSourceLine(text: string, { spans }: ReviewedAnnotation) {
  const [start, end] = [spans[0]?.start, spans.at(-1)?.end];
  if (start === undefined || end === undefined) return;
  const before = text
    .slice(Math.max(0, start - MAX_CONTEXT_LENGTH), start)
    .split('\n')
    .at(-1);
  const after = text.slice(end, end + MAX_CONTEXT_LENGTH).split('\n')[0];
  return `${before}${text.slice(start, Math.min(end, start + 4 * MAX_CONTEXT_LENGTH))}${after}`.trim();
}
