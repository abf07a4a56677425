import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'vitest';
import type { Character } from '../../src/core/character/character';
import { buildCombatRoll } from '../../src/core/combat/combat-roll';
import { findById } from '../../src/core/id';
import { formatSigned } from '../../src/core/rating/term';
import { formatFormula } from '../../src/core/roll/formula';
import {
  expectNoMismatches,
  getAnnotatedLines,
  getSkillRatings,
  importSheet,
} from './import-helpers';

// Each fixture has a fictional sheet, a line "===", and the expected facts, one per line. A fact
// prefixed with "? " may be raised as a question instead, but must not import as another value.
const FIXTURE_DIRECTORY = new URL('posted/', import.meta.url);

function listFacts(character: Character) {
  const attributes = Object.entries(character.attributes).filter(([, value]) => value !== null);
  return [
    [character.name, `level ${character.level}`, ...attributes.map((pair) => pair.join(' '))].join(
      ', ',
    ),
    ...Object.entries(getSkillRatings(character)).map(([name, partRatings]) =>
      `${name} ${partRatings.join('/')}`.trim(),
    ),
    ...character.moves.map(
      ({ name, bonus, kind, critical }) =>
        `${kind === 'save' ? 'save ' : ''}${name} ${formatSigned(bonus)}${critical < 20 ? ` critical ${critical}` : ''}`,
    ),
    ...character.counters.map(({ name, max }) => `counter ${name} ${max}`),
    ...character.chances.map(({ name, percent }) => `flat ${name} ${percent}`),
    ...character.weapons.map(({ id, name, kind, range, proficiencyId }) =>
      [
        `${name}: ${formatFormula(buildCombatRoll(character, { kind: 'weapon', id, use: 'damage' }).spec.formula)}`,
        range ? `${kind} ${range}` : kind,
        findById(character.skills, proficiencyId)?.name,
      ]
        .filter(Boolean)
        .join(', '),
    ),
  ];
}

test.each(readdirSync(FIXTURE_DIRECTORY))('%s', async (file) => {
  const [text = '', expected = ''] = readFileSync(new URL(file, FIXTURE_DIRECTORY), 'utf8').split(
    '\n===\n',
  );
  const { character, reading: sheet, questions } = await importSheet(text);
  const actualFacts = listFacts(character).map((fact) => fact.toLowerCase());
  const lines = expected.trim().toLowerCase().split('\n');
  const expectedFacts = lines.map((line) => line.replace(/^\? /, ''));
  const questionLines = questions.map((annotation) => getAnnotatedLines(sheet, annotation)).join();
  const isAsked = (line) => line.startsWith('? ') && questionLines.includes(line.match(/\d+/));
  const mismatches = [
    ...actualFacts
      .filter((fact) => !expectedFacts.includes(fact))
      .map((fact) => `unexpected ${fact}`),
    ...expectedFacts
      .filter((fact, index) => !actualFacts.includes(fact) && !isAsked(lines[index]))
      .map((fact) => `missing ${fact}`),
  ];
  expectNoMismatches(sheet, mismatches);
});
