export type LinkFields = Record<string, unknown>;

/**
 * A field's default value, or a function that computes it from the preceding fields of its object
 * and of that object's parent.
 */
type DefaultValue =
  | string
  | number
  | boolean
  | null
  | undefined
  | ((siblings: LinkFields, parent: LinkFields) => unknown);

/**
 * Once `keyField` has been visited, `getDefaults` maps its value to the defaults of the remaining
 * fields.
 */
type ShapeTemplate = { keyField: string; getDefaults: (value: string) => LinkFields | undefined };

export type ObjectShape = {
  type: 'object';
  fields: Record<string, LinkShape>;
  template?: ShapeTemplate;
};

/** Describes how a value is serialized in a link. Default values are omitted. */
export type LinkShape =
  | { type: 'text' | 'plain' | 'flag'; defaultValue: DefaultValue }
  | { type: 'list'; item: LinkShape }
  | ObjectShape;

/**
 * A string, written as its index in the string table (the dictionary plus the ids seen so far) if
 * it is there.
 */
export const defineText = (defaultValue?: DefaultValue): LinkShape => ({
  type: 'text',
  defaultValue,
});
/** A value that is written unchanged. */
export const defineLiteral = (defaultValue?: DefaultValue): LinkShape => ({
  type: 'plain',
  defaultValue,
});
/** A boolean. Only its bit in the field mask is written. */
export const FLAG_SHAPE: LinkShape = { type: 'flag', defaultValue: false };
export const defineList = (item: LinkShape): LinkShape => ({ type: 'list', item });
/** At most 31 fields, since each takes one bit of the field mask. */
export const defineObject = (
  fields: ObjectShape['fields'],
  template?: ShapeTemplate,
): ObjectShape => ({
  type: 'object',
  fields,
  template,
});

/**
 * A value's default at its position, and the fields visited so far of the object that contains it.
 */
export type ShapeContext = { defaultValue?: unknown; parent: LinkFields };

function resolveDefault(
  shape: LinkShape,
  templateValue: unknown,
  siblings: LinkFields,
  parent: LinkFields,
) {
  if (shape.type === 'object') return undefined;
  if (shape.type === 'list') return templateValue ?? [];
  return typeof shape.defaultValue === 'function'
    ? shape.defaultValue(siblings, parent)
    : (templateValue ?? shape.defaultValue);
}

/**
 * Visits an object's fields in order. `packValue` and `unpackValue` share it so that they resolve
 * the same defaults.
 */
export function visitShapeFields(
  shape: ObjectShape,
  { defaultValue, parent }: ShapeContext,
  visitField: (field: {
    key: string;
    bit: number;
    shape: LinkShape;
    context: ShapeContext;
  }) => unknown,
) {
  const siblings: LinkFields = {};
  let templateValues = defaultValue as LinkFields | undefined;
  Object.entries(shape.fields).forEach(([key, fieldShape], index) => {
    const context = {
      defaultValue: resolveDefault(fieldShape, templateValues?.[key], siblings, parent),
      parent: siblings,
    };
    const value = visitField({ key, bit: 1 << index, shape: fieldShape, context });
    if (value !== undefined) siblings[key] = value;
    if (key === shape.template?.keyField) templateValues = shape.template.getDefaults(`${value}`);
  });
  return siblings;
}
