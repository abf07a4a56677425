import { deflateSync } from 'node:zlib';
import * as fc from 'fast-check';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { CharacterSchema, RulesSchema } from '../../../src/core/character/character';
import { encodeBase62 } from '../../../src/formats/link/base62';
import { createLink } from '../../../src/formats/link/create-link';
import { packValue } from '../../../src/formats/link/pack';
import { parseLink } from '../../../src/formats/link/parse-link';
import { V2_LINK_DICTIONARY } from '../../../src/formats/migrations/v2/link-defaults';
import { V3_LINK_SHAPES } from '../../../src/formats/migrations/v3/link-shapes';
import { anyCharacter, anyRules, SEEDED_RUNS } from '../../support/arbitrary';
import {
  getListedSkill,
  makeCharacter,
  makeSkill,
  makeSkillRequest,
} from '../../support/characters';
import { getErrorMessage } from '../../support/error-message';

const BASE_URL = 'https://example.org/tens/';
const createTestLink = async (content) => (await createLink(BASE_URL, content)).value;
const createLinkFromJson = (json, version = 1) =>
  `${BASE_URL}#c${version}-${encodeBase62(deflateSync(json))}`;

const wren = makeCharacter({
  id: 'w',
  name: 'Wren',
  iq: 14,
  skills: [getListedSkill('Prowl'), makeSkill('Knots', 35)],
});

test('round-trips any valid character', async () => {
  const property = fc.property(anyCharacter, async (character) => {
    const link = await createTestLink({ character, withNotes: true });
    expect(link).toMatch(/#c3(-[A-Za-z0-9]{1,100})+$/);
    expect(await parseLink(link)).toEqual({ ok: true, value: { character } });
  });
  await fc.assert(property, SEEDED_RUNS);
});

test('round-trips any rules', async () => {
  const property = fc.property(anyRules, async (rules) => {
    expect((await parseLink(await createTestLink({ rules }))).value).toEqual({ rules });
  });
  await fc.assert(property, { ...SEEDED_RUNS, numRuns: 30 });
});

test('finds a link inside chat text, with hyphens anywhere in the payload', async () => {
  const link = (await createTestLink({ character: wren })).replace(/.{9}$/, '-$&');
  expect((await parseLink(`here she is: <${link}>. See you at 7!`)).value).toEqual({
    character: wren,
  });
});

test('rejects a link truncated at any length', async () => {
  const link = await createTestLink({ character: wren });
  for (let length = BASE_URL.length; length < link.length; length++) {
    expect(getErrorMessage(await parseLink(link.slice(0, length)))).toMatch(/cut short or altered/);
  }
});

test('rejects a link with any one character altered', async () => {
  const link = await createTestLink({ character: wren });
  for (let index = BASE_URL.length; index < link.length; index++) {
    for (const replacement of ['0', '1', 'r', 'Z', '_'].filter((char) => char !== link[index])) {
      const altered = link.slice(0, index) + replacement + link.slice(index + 1);
      expect(getErrorMessage(await parseLink(altered)), altered).toMatch(/altered/);
    }
  }
});

test('reports a newer version and each exceeded limit', async () => {
  expect(getErrorMessage(await parseLink(`${BASE_URL}#c4-abc`))).toMatch(/newer version/);
  expect(getErrorMessage(await parseLink(`${BASE_URL}#c3-${'a'.repeat(16_001)}`))).toMatch(
    /16,000/,
  );
  expect(getErrorMessage(await parseLink(createLinkFromJson(' '.repeat(9_000_000))))).toMatch(
    /256 kB/,
  );
});

test.each([
  ['a huge level', '[8,1e300]'],
  ['a list longer than the link', '[64,1e12]'],
  ['an object for a name', '[2,{"__proto__":{"polluted":1}}]'],
  ['too many skills', `[64,501${',0'.repeat(501)}]`],
  ['no list at all', '"text"'],
])('rejects %s in a version 1 link', async (_, json) => {
  expect((await parseLink(createLinkFromJson(json))).ok).toBe(false);
  expect({}.polluted).toBeUndefined();
});

test.each([
  ['a huge level', '["2",1049136,1e300,0,0,null]'],
  ['a list longer than the link', '["2",256,1e12]'],
  ['too many skills', `["2",1049376,0,501${',0'.repeat(501)},0,null]`],
  ['an index outside the dictionary', '["2",1049122,9999,0,0,null]'],
  ['trailing data', '["2",1049120,0,0,null,0]'],
  ['no list at all', 'null'],
])('rejects %s in a version 2 or 3 link', async (_, json) => {
  for (const version of [2, 3]) {
    const parseStream = (stream) =>
      parseLink(createLinkFromJson(stream.replace('"2"', `"${version}"`), version));
    // Control: this valid stream differs from each case only by the fault under test.
    expect((await parseStream('["2",1049120,0,0,null]')).ok).toBe(true);
    expect(getErrorMessage(await parseStream(json))).toMatch(/altered/);
  }
});

test('omits notes unless withNotes is set', async () => {
  const characterWithNotes = { ...wren, notes: 'Owes the baron money' };
  expect((await parseLink(await createTestLink({ character: characterWithNotes }))).value).toEqual({
    character: wren,
  });
});

test('createLink returns an error for a link that parseLink would reject', async () => {
  const notes = (await fc.sample(fc.noBias(fc.uuid()), { seed: 10, numRuns: 1000 })).join('');
  const oversizedResult = await createLink(BASE_URL, {
    character: { ...wren, notes },
    withNotes: true,
  });
  expect(getErrorMessage(oversizedResult)).toMatch(/16,000/);
  expect(
    getErrorMessage(await createLink(BASE_URL, { character: { ...wren, level: 100 } })),
  ).toMatch(/limits/);
});

test('omits an id derived from its name and writes a repeated id as an index', () => {
  const pinned = { ...wren, pins: [makeSkillRequest('Prowl'), makeSkillRequest('Knots')] };
  const strings = packValue(pinned, V3_LINK_SHAPES.character, V2_LINK_DICTIONARY).filter(
    (item) => typeof item === 'string',
  );
  expect(strings).toEqual(['w', 'Wren', 'Knots']);
});

/** Returns the paths of the fields of `schema` that `shape` does not serialize. */
function listMissingPaths(schema, shape, path = '') {
  if (!shape) return [path];
  if (shape.type === 'plain') return [];
  if (schema.wrapped) return listMissingPaths(schema.wrapped, shape, path);
  if (schema.item) return listMissingPaths(schema.item, shape.item, path);
  if (schema.type === 'variant')
    return schema.options.flatMap((option) => listMissingPaths(option, shape, path));
  const fields = Object.entries(schema.entries ?? {});
  expect(Object.keys(shape.fields ?? {}).length).toBeLessThanOrEqual(31);
  return fields.flatMap(([key, field]) =>
    listMissingPaths(field, shape.fields?.[key], `${path}.${key}`),
  );
}

test('the link shapes cover every schema field except effects and restCounterIds', () => {
  const extendedSchema = v.object({
    rules: v.object({ ...RulesSchema.entries, added: v.string() }),
  });
  expect(listMissingPaths(extendedSchema, V3_LINK_SHAPES.character)).toEqual(['.rules.added']);
  expect(listMissingPaths(CharacterSchema, V3_LINK_SHAPES.character)).toEqual([
    '.effects',
    '.restCounterIds',
  ]);
  expect(listMissingPaths(RulesSchema, V3_LINK_SHAPES.rules)).toEqual([]);
});
