import { isEqual } from 'es-toolkit';
import {
  type LinkFields,
  type LinkShape,
  type ObjectShape,
  type ShapeContext,
  visitShapeFields,
} from './shape';

/**
 * Flattens `root` into numbers and strings, omitting default values. An object is written as a
 * bitmask of its non-default fields, then those fields. A list is written as its length, then its
 * items.
 */
export function packValue(root: unknown, rootShape: LinkShape, dictionary: string[]): unknown[] {
  const stream: unknown[] = [];
  const indexByString = new Map<unknown, number>(dictionary.map((word, index) => [word, index]));
  let nextIndex = dictionary.length;

  function writeValue(value: unknown, shape: LinkShape, context: ShapeContext) {
    if (shape.type === 'flag') return;
    if (shape.type === 'object' && value) writeFields(value as LinkFields, shape, context);
    else if (shape.type === 'list') writeItems(value as unknown[], shape.item, context);
    else stream.push(shape.type === 'text' ? (indexByString.get(value) ?? value) : value);
  }

  function writeItems(items: unknown[], shape: LinkShape, { defaultValue, parent }: ShapeContext) {
    stream.push(items.length);
    for (const [index, item] of items.entries())
      writeValue(item, shape, { defaultValue: (defaultValue as unknown[])[index], parent });
  }

  function writeFields(fields: LinkFields, objectShape: ObjectShape, objectContext: ShapeContext) {
    const maskIndex = stream.push(0) - 1;
    let fieldMask = 0;
    visitShapeFields(objectShape, objectContext, ({ key, bit, shape, context }) => {
      const value = fields[key] === undefined ? context.defaultValue : fields[key];
      if (!isEqual(value, context.defaultValue)) {
        fieldMask |= bit;
        writeValue(value, shape, context);
      } else if (shape.type === 'list') {
        for (const item of value as LinkFields[]) registerId(item.id);
      }
      if (key === 'id') registerId(value);
      return value;
    });
    stream[maskIndex] = fieldMask;
  }

  function registerId(id: unknown) {
    if (id !== undefined) indexByString.set(id, nextIndex++);
  }

  writeValue(root, rootShape, { parent: {} });
  return stream;
}
