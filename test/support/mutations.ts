import * as fc from 'fast-check';

// A mutation is plain data, so that fast-check can print and shrink failing ones.

const anyIndex = fc.noBias(fc.nat(1e6));
const anyMutations = (payload) =>
  fc.array(
    fc.record({ position: anyIndex, sourcePosition: anyIndex, operation: fc.nat(4), payload }),
    {
      minLength: 1,
      maxLength: 4,
    },
  );

const NAMES = ['__proto__', 'constructor', 'toString', '*', 'Prowl', 'W.P. Knife', 'Language: '];
const NUMBERS = [-1e300, -999, -1, 0, 0.5, 1, 2, 20, 98, 99, 500, 999, 1000, 999_999, 1e9, 2 ** 53];
const TEXT_FRAGMENTS = [
  ...'\n\t\0"\',;:|%+-/()[]{}#*\\ dx',
  '\ud800',
  '\u202e',
  '1e999',
  '<b>',
  'level ',
];

export const anyTextMutations = anyMutations(
  fc.oneof(
    fc.constantFrom(...NAMES, ...TEXT_FRAGMENTS, ...NUMBERS.map(String)),
    fc.string({ unit: 'binary', maxLength: 5 }),
  ),
);

export const anyValueMutations = anyMutations(
  fc.oneof(
    fc.constantFrom(...NUMBERS),
    fc.nat(400),
    fc.constantFrom(...NAMES, '', 'x'.repeat(120), '1000D1000x999999'),
    fc.constantFrom(null, true, false, [], {}, JSON.parse('{"__proto__":{"polluted":1}}')),
  ),
);

export const mutateText = (original, mutations) =>
  mutations.reduce((text, { position, sourcePosition, operation, payload }) => {
    const start = position % (text.length + 1);
    const [head, tail] = [text.slice(0, start), text.slice(start)];
    const copied = text.slice(sourcePosition % (text.length + 1)).slice(0, 40);
    return [
      head + payload + tail,
      head + payload + tail.slice(1),
      head + tail.slice(sourcePosition % 40),
      head + copied + tail,
      head + (payload + copied.slice(0, sourcePosition % 3)).repeat(sourcePosition % 2000) + tail,
    ][operation];
  }, original);

const listSlots = (parent) =>
  Object.entries(parent).flatMap(([key, child]) => [
    [parent, key],
    ...(child && typeof child === 'object' ? listSlots(child) : []),
  ]);

/**
 * Returns a copy of the JSON value `original` with values replaced, removed or repeated at any
 * depth.
 */
export function mutateJson(original, mutations) {
  const root = structuredClone(original);
  const slots = listSlots(root);
  for (const { position, sourcePosition, operation, payload } of mutations) {
    const [parent, key] = slots[position % slots.length];
    const isArray = Array.isArray(parent);
    if (operation === 3 && isArray) parent.splice(key, 1);
    else if (operation === 3) delete parent[key];
    else if (operation === 4 && isArray)
      parent.splice(key, 0, ...Array(sourcePosition % 200).fill(parent[key]));
    else parent[key] = structuredClone(payload);
  }
  return root;
}
