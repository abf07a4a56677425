import { BLANK_CHARACTER } from '../../src/catalog/blank-character';
import { findCatalogSkill } from '../../src/catalog/catalog';
import { formatPartLabel } from '../../src/core/character/skill';
import { withTotal } from '../../src/core/character/skill-edits';
import {
  BLANK_PART,
  BLANK_SKILL,
  createSkillFromTemplate,
} from '../../src/core/character/skill-factories';
import { hashNameToId } from '../../src/core/id';
import { buildSkillCheck } from '../../src/core/rating/checks';
import { sumTerms } from '../../src/core/rating/term';
import { getEffectiveSkills } from '../../src/core/rules/common-skills';

/**
 * Creates a character with the switches in `enabled` enabled. Attributes are top-level options: `{ iq:
 * 18 }`.
 */
export function makeCharacter({ enabled = [], iq, me, ma, ps, pp, pe, pb, spd, ...fields } = {}) {
  const attributeEntries = Object.entries({ iq, me, ma, ps, pp, pe, pb, spd });
  return {
    ...BLANK_CHARACTER,
    attributes: Object.fromEntries(attributeEntries.map(([name, value]) => [name, value ?? null])),
    rules: { ...BLANK_CHARACTER.rules, enabled },
    ...fields,
  };
}

/** Creates a custom skill with one part. */
export const makeSkill = (name, base, gain = 5, fields = {}) =>
  createSkillFromTemplate(name, {
    ...BLANK_SKILL,
    parts: [{ ...BLANK_PART, base, gain }],
    ...fields,
  });

export function getListedSkill(name, fields = {}) {
  const entry = findCatalogSkill(name);
  if (!entry) throw new Error(`No catalogue skill is named "${name}".`);
  return { ...entry, ...fields };
}

/** Returns the skill `entry` with `totals` as the sheet totals of its parts, in order. */
export const withSheetTotals = (entry, ...totals) => ({
  ...entry,
  parts: entry.parts.map((part, index) => withTotal(part, totals[index] ?? null)),
});

/** Returns the id of `part` in the skill that was created as `name`. */
export const getPartId = (name, part = '') =>
  hashNameToId(formatPartLabel({ name }, { name: part }));

/** Creates the roll request, which is also the pin, for `part` of the skill `name`. */
export const makeSkillRequest = (name, part = '') => ({ kind: 'skill', id: getPartId(name, part) });

/**
 * Builds the check for the skill and part with these current names. Returns undefined if
 * `character` has none.
 */
export function getCheckByName(character, name, { part = '', ...options } = {}) {
  const parts = getEffectiveSkills(character).find((heldSkill) => heldSkill.name === name)?.parts;
  const id = parts?.find((candidate) => candidate.name === part)?.id;
  return id && buildSkillCheck(character, { kind: 'skill', id, ...options });
}

export const getRatingByName = (character, name, options) =>
  sumTerms(getCheckByName(character, name, options).terms);

export const getRatingByRequest = (character, request) =>
  sumTerms(buildSkillCheck(character, request).terms);

/** Creates a check with `rating`, under the switches in `enabled`. */
export const makeCheck = (rating, { modifier = 0, enabled = [] } = {}) => ({
  ...getCheckByName(makeCharacter({ enabled, skills: [makeSkill('Test', rating)] }), 'Test'),
  modifier,
});
