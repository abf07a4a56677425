import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { decodeBase62, encodeBase62 } from '../../../src/formats/link/base62';
import { SEEDED_RUNS } from '../../support/arbitrary';

test('encodes each block as one number, zero-padded to the block width', () => {
  // 255 is 4 x 62 + 7, and 256 is 4 x 62 + 8.
  expect(encodeBase62(Uint8Array.of(255))).toBe('47');
  expect(encodeBase62(Uint8Array.of(1, 0))).toBe('048');
  expect(encodeBase62(Uint8Array.of(...new Uint8Array(31), 61, 10))).toBe(`${'0'.repeat(42)}z0A`);
});

test('round-trips any bytes, including runs of 0 and 255', async () => {
  const runs = fc.array(fc.tuple(fc.constantFrom(0, 1, 255), fc.nat(40)));
  const bytesArbitrary = fc.oneof(
    fc.uint8Array({ maxLength: 200, size: 'max' }),
    runs.map((runList) =>
      Uint8Array.from(runList.flatMap(([byte, count]) => Array(count).fill(byte))),
    ),
  );
  const property = fc.property(bytesArbitrary, (bytes) => {
    expect(decodeBase62(encodeBase62(bytes))).toEqual(bytes);
  });
  await fc.assert(property, { ...SEEDED_RUNS, numRuns: 1000 });
});
