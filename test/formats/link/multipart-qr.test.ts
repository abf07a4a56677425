import { expect, test } from 'vitest';
import { createQrAssembler, splitIntoQrPayloads } from '../../../src/formats/link/multipart-qr';

const BASE_URL = 'https://example.org/';
const createFragment = (length, separator = 'a') =>
  `#c2-${Array.from({ length }, (_, index) => index).join(separator)}`.slice(0, length);

test('encodes a link of 1,600 characters as a single QR code', () => {
  const link = BASE_URL + createFragment(1600 - BASE_URL.length);
  expect(splitIntoQrPayloads(link)).toEqual([link]);
  expect(createQrAssembler()(link)).toBe(link);
});

test.each([1581, 2100, 2101, 15_980])(
  'assembles a fragment of %i characters from chunks in reverse order',
  (length) => {
    const payloads = splitIntoQrPayloads(BASE_URL + createFragment(length));
    expect(payloads).toHaveLength(Math.ceil(length / 700));
    expect(payloads.reverse().map(createQrAssembler()).at(-1)).toBe(createFragment(length));
  },
);

test('counts a repeated chunk once and keeps the chunks of two links separate', () => {
  const [a, b] = ['a', 'b'].map((separator) =>
    splitIntoQrPayloads(BASE_URL + createFragment(2000, separator)),
  );
  const createProgress = (count) => ({ receivedCount: count, count: 3 });
  expect([a[0], a[0], b[1], a[1], b[2], a[2], b[0]].map(createQrAssembler())).toEqual([
    ...[1, 1, 1, 2, 2].map(createProgress),
    createFragment(2000, 'a'),
    createFragment(2000, 'b'),
  ]);
});

test.each(['tens:abcdefgh:3/2:x', 'tens:abcdefgh:0/2:x', 'tens:'])(
  'returns the invalid chunk %s unchanged',
  (payload) => {
    expect(createQrAssembler()(payload)).toBe(payload);
  },
);
