import {
  defineList,
  defineLiteral,
  defineObject,
  defineText,
  type LinkFields,
  type LinkShape,
  type ObjectShape,
} from '../../link/shape';
import { CHARACTER_KEYS, renameKey, renameKeys } from '../v2/keys';
import { V2_LINK_SHAPES } from '../v2/link-shapes';

const SKILL_FIELDS = { needsTotal: defineLiteral(), isForeign: defineLiteral() };

// A version 3 link has the layout and the dictionary of version 2, with these fields at the end of
// their objects. Each entry is keyed by the field that holds the object. Released links depend on
// these shapes, so they never change.
const ADDED_FIELDS: Record<string, ObjectShape['fields']> = {
  character: {
    lineage: defineList(defineObject({ deviceId: defineText(''), count: defineLiteral(1) })),
  },
  rules: { rangedHitTarget: defineLiteral() },
  skills: SKILL_FIELDS,
  commonSkills: SKILL_FIELDS,
  parts: { gainedIqBonus: defineLiteral() },
  choices: { isNew: defineLiteral() },
  weapons: {
    pairedId: defineLiteral(),
    isAimed: defineLiteral(),
    hasNoProficiency: defineLiteral(),
    includesProficiency: defineLiteral(),
  },
  powers: { effect: defineLiteral(), extraRolls: defineLiteral() },
};

function upgradeShape(shape: LinkShape, key: string): LinkShape {
  if (shape.type === 'list') return defineList(upgradeShape(shape.item, key));
  if (shape.type !== 'object') return shape;
  const { fields, template } = shape;
  const upgraded = Object.entries(fields).map(([name, field]) => [
    renameKey(name, CHARACTER_KEYS),
    upgradeShape(field, name),
  ]);
  return defineObject(
    { ...Object.fromEntries(upgraded), ...ADDED_FIELDS[key] },
    template && {
      ...template,
      getDefaults: (value) =>
        renameKeys(template.getDefaults(value), CHARACTER_KEYS) as LinkFields | undefined,
    },
  );
}

export const V3_LINK_SHAPES = {
  character: upgradeShape(V2_LINK_SHAPES.character, 'character'),
  rules: upgradeShape(V2_LINK_SHAPES.rules, 'rules'),
};
