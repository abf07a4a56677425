import { expect, test } from 'vitest';
import { buildSkillCheck } from '../../../src/core/rating/checks';
import { listSkillRollOptions } from '../../../src/core/rating/skill-roll-options';
import { makeCharacter, makeSkill } from '../../support/characters';

/**
 * Counts the property reads on skills and level choices while the check of every roll option is
 * built.
 */
function countPropertyReads(skillCount, enabled) {
  let readCount = 0;
  const withReadCounter = (item) =>
    new Proxy(item, {
      get(target, field) {
        readCount++;
        return target[field];
      },
    });
  const skills = Array.from({ length: skillCount }, (_, index) =>
    makeSkill(`Craft ${index}`, 30, 5, { helpers: [`Craft ${(index + 1) % skillCount}`, 'Lore*'] }),
  );
  const choices = skills.map(({ parts }) => ({ kind: 'points', partId: parts[0].id, amount: 1 }));
  const character = makeCharacter({
    enabled,
    level: 2,
    skills: [...skills, makeSkill('Lore: Magic', 25)].map(withReadCounter),
    levels: [
      { level: 2, usesPoints: true, selectionsEarned: 0, choices: choices.map(withReadCounter) },
    ],
  });
  const checks = listSkillRollOptions(character).flatMap(
    ({ request }) => buildSkillCheck(character, request) ?? [],
  );
  expect(checks.length).toBeGreaterThan(skillCount);
  return readCount;
}

test.each([[[]], [['synergies']], [['skillPoints']], [['synergies', 'skillPoints']]])(
  'property reads grow linearly with the skill count under %j',
  (enabled) => {
    expect(countPropertyReads(300, enabled) / countPropertyReads(30, enabled)).toBeLessThan(11);
  },
);
