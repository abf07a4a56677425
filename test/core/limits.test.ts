import * as v from 'valibot';
import { expect, test } from 'vitest';
import { applyLevelUp, createLevelDraft } from '../../src/core/advancement/level-up';
import { revertLevel } from '../../src/core/advancement/revert-level';
import { withRules } from '../../src/core/advancement/table-rules';
import { CharacterSchema } from '../../src/core/character/character';
import { buildCombatRoll } from '../../src/core/combat/combat-roll';
import { LogEntrySchema } from '../../src/core/roll/log-entry';
import { resolveRoll } from '../../src/core/roll/resolve-roll';
import { getListedSkill, makeCharacter, makeSkill, withSheetTotals } from '../support/characters';
import { makeLogEntry } from '../support/log-entry';

// Output computed from valid input must pass its schema, or it would be saved and then fail to
// load.

const createLevelGain = (level, selectionsEarned = 0) => ({
  level,
  usesPoints: false,
  selectionsEarned,
  choices: [],
});

test('a roll of 1,000 separate dice produces a valid log entry', () => {
  const { spec } = buildCombatRoll(makeCharacter(), {
    kind: 'dice',
    id: Array(1000).fill('d6').join('+'),
  });
  const roll = resolveRoll(spec, () => 1);
  expect(v.is(LogEntrySchema, makeLogEntry(roll))).toBe(true);
});

test("proposed categories stay within the schema's limit", () => {
  const character = makeCharacter({
    level: 2,
    skills: [getListedSkill('Prowl')],
    levels: [createLevelGain(2, 999)],
  });
  expect(
    v.is(CharacterSchema, withRules(character, { ...character.rules, enabled: ['categories'] })),
  ).toBe(true);
});

test('a sheet total stays within its limit as the level changes', () => {
  const createWithTotal = (total) =>
    makeCharacter({
      level: 2,
      skills: [withSheetTotals(makeSkill('Knots', 30), total)],
      levels: [createLevelGain(2)],
    });
  const changed = [
    applyLevelUp(createWithTotal(99_999), createLevelDraft(createWithTotal(0))),
    revertLevel(createWithTotal(-99_999)),
  ];
  expect(changed.map(({ level }) => level)).toEqual([3, 1]);
  for (const character of changed) expect(v.is(CharacterSchema, character)).toBe(true);
});

test('leveling up stays valid when `levels` is at its maximum length with duplicates', () => {
  const character = makeCharacter({ level: 2, levels: Array(200).fill(createLevelGain(2)) });
  expect(v.is(CharacterSchema, applyLevelUp(character, createLevelDraft(character)))).toBe(true);
});

test('leveling up adds no skill beyond MAX_SKILLS', () => {
  const character = makeCharacter({
    skills: Array.from({ length: 500 }, (_, index) => makeSkill(`Skill ${index}`, 30)),
  });
  const draft = { ...createLevelDraft(character), newSkills: [getListedSkill('Prowl')] };
  expect(v.is(CharacterSchema, applyLevelUp(character, draft))).toBe(true);
});
