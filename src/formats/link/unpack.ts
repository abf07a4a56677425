import { MAX_SKILLS } from '../../core/limits';
import {
  type LinkFields,
  type LinkShape,
  type ObjectShape,
  type ShapeContext,
  visitShapeFields,
} from './shape';

/**
 * The inverse of `packValue`. Throws if `stream` does not fit `rootShape`. The result still needs
 * schema validation.
 */
export function unpackValue(
  stream: unknown[],
  rootShape: LinkShape,
  dictionary: string[],
): unknown {
  const stringTable: unknown[] = [...dictionary];
  let position = 0;
  let templateCount = 0;

  function readNext() {
    // A skill expands from a few bytes to a large object, so limit the count while reading.
    if (position >= stream.length || templateCount > 3 * MAX_SKILLS) throw new RangeError();
    return stream[position++];
  }

  function readValue(shape: LinkShape, context: ShapeContext): unknown {
    if (shape.type === 'flag') return !context.defaultValue;
    const value = readNext();
    if (typeof value !== 'number') return value;
    if (shape.type === 'object') return readFields(value, shape, context);
    if (shape.type === 'list') return readItems(value, shape.item, context);
    return shape.type === 'text' ? (stringTable[value] ?? value) : value;
  }

  function readItems(length: number, shape: LinkShape, { defaultValue, parent }: ShapeContext) {
    const items: unknown[] = [];
    while (items.length < length)
      items.push(
        readValue(shape, { defaultValue: (defaultValue as unknown[])[items.length], parent }),
      );
    return items;
  }

  function readFields(fieldMask: number, objectShape: ObjectShape, objectContext: ShapeContext) {
    if (objectShape.template) templateCount++;
    return visitShapeFields(objectShape, objectContext, ({ key, bit, shape, context }) => {
      const value = fieldMask & bit ? readValue(shape, context) : context.defaultValue;
      if (!(fieldMask & bit) && shape.type === 'list')
        for (const item of value as LinkFields[]) registerId(item.id);
      if (key === 'id') registerId(value);
      return value;
    });
  }

  function registerId(id: unknown) {
    if (id !== undefined) stringTable.push(id);
  }

  const root = readValue(rootShape, { parent: {} });
  if (position < stream.length) throw new RangeError();
  return root;
}
