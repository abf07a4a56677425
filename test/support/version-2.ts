import { readFileSync } from 'node:fs';

/** Reads the file `name` as version 2 of Tens wrote it. */
export const readV2Fixture = (name) =>
  readFileSync(new URL(`../fixtures/v2/${name}`, import.meta.url), 'utf8').trim();
