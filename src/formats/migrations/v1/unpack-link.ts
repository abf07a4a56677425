import { V1_MAX_SKILLS } from './fields';
import {
  findV1SkillDefaults,
  getV1ShapeDefaults,
  V1_CHARACTER_SHAPE,
  V1_LINK_DICTIONARY,
  V1_RULES_SHAPE,
  V1_SKILL_SHAPE,
  type V1LinkFields,
} from './link-shapes';

/**
 * Unpacks the stream of a version 1 link. Throws if it does not fit the shape. The result still
 * needs schema validation.
 */
export function unpackV1Link(stream: unknown[], kind: 'character' | 'rules'): unknown {
  let position = 0;
  let skillCount = 0;

  function readNext() {
    // A skill expands from a few bytes to a large object, so limit the count while reading.
    if (position >= stream.length || skillCount > 2 * V1_MAX_SKILLS) throw new RangeError();
    return stream[position++];
  }

  function readValue(shape: unknown, defaultValue?: unknown): unknown {
    if (typeof shape === 'boolean') return !defaultValue;
    const value = readNext();
    if (typeof shape === 'string' && typeof value === 'number') return V1_LINK_DICTIONARY[value];
    if (!shape || typeof shape !== 'object' || typeof value !== 'number') return value;
    if (!Array.isArray(shape))
      return readFields(shape as V1LinkFields, value, defaultValue as V1LinkFields);
    const items = [];
    while (items.length < value)
      items.push(readValue(shape[0], (defaultValue as unknown[])[items.length]));
    return items;
  }

  function readFields(shape: V1LinkFields, fieldMask: number, defaultValue?: V1LinkFields) {
    let fields = { ...getV1ShapeDefaults(shape), ...(defaultValue === shape ? {} : defaultValue) };
    Object.keys(shape).forEach((key, bitIndex) => {
      if (fieldMask & (1 << bitIndex)) fields[key] = readValue(shape[key], fields[key]);
      if (shape === V1_SKILL_SHAPE && key === 'name') {
        skillCount++;
        fields = {
          ...getV1ShapeDefaults(shape),
          ...findV1SkillDefaults(`${fields.name}`),
          name: fields.name,
        };
      }
    });
    return fields;
  }

  return readValue(kind === 'character' ? V1_CHARACTER_SHAPE : V1_RULES_SHAPE);
}
