import { readFileSync } from 'node:fs';

/** Reads the file `name` as version 1 of Tens wrote it. */
export const readV1Fixture = (name) =>
  readFileSync(new URL(`../fixtures/v1/${name}`, import.meta.url), 'utf8').trim();

/** The expected contents of the backup and database fixtures, in the version 2 format. */
export const EXPECTED = JSON.parse(readV1Fixture('expected.json'));

/** The link fixture's character, in the version 2 format. It uses every version 1 field. */
export const ZOE = EXPECTED.characters.at(-1).data;

/** The same character in the version 1 format. */
export const V1_ZOE = JSON.parse(readV1Fixture('backup.json')).characters.at(-1).data;
