import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { withRules } from '../../src/core/advancement/table-rules';
import { buildSkillCheck } from '../../src/core/rating/checks';
import { listSkillRollOptions } from '../../src/core/rating/skill-roll-options';
import { createUntrainedRequest } from '../../src/core/rating/substitute-rolls';
import { computeCheckOdds } from '../../src/core/roll/odds';
import { createSingleRollSpec } from '../../src/core/roll/roll';
import { SWITCH_IDS } from '../../src/core/rules/switches';
import { anyCharacter, SEEDED_RUNS } from '../support/arbitrary';
import { getListedSkill } from '../support/characters';
import { resolveWithDice } from '../support/contests';

const modifierArbitrary = fc.integer({ min: -120, max: 120 });
const UNTRAINED_REQUESTS = ['Prowl', 'Swimming'].map((name) =>
  createUntrainedRequest(getListedSkill(name)),
);

/** Returns every check that the character can roll under its enabled rules. */
function buildAllChecks(character, modifier = 0) {
  const checks = [
    ...listSkillRollOptions(character).map(({ request }) => request),
    ...UNTRAINED_REQUESTS,
  ]
    .flatMap((request) => buildSkillCheck(character, request) ?? [])
    .map((check) => ({ ...check, modifier }));
  // Every character has a Perception check, so no property below runs on an empty list.
  expect(checks.some(({ method }) => method !== 'static')).toBe(true);
  return checks;
}

const clamp = (min, max, value) => Math.max(min, Math.min(max, value));

/**
 * Computes the number of successful die faces from `terms`, independently of the code under test.
 */
function computeExpectedSuccessCount({ rules: { enabled } }, { method, terms, modifier }) {
  const rating = terms.reduce((subtotal, { value }) => subtotal + value, 0);
  const base = terms[0].value;
  if (method === 'd20') return clamp(0, 20, 21 - 14 + rating + modifier);
  if (enabled.includes('rollOver')) {
    const [faces, step] = enabled.includes('useD20') ? [20, 5] : [100, 1];
    const minDie = Math.round((100 - base - modifier) / step) - Math.round((rating - base) / step);
    return clamp(0, faces, faces + 1 - minDie);
  }
  if (enabled.includes('noCaps')) return clamp(1, 98, rating + modifier);
  return clamp(0, 98, Math.min(98, rating) + modifier);
}

test('the terms sum to the rating that is rolled', async () => {
  const property = fc.property(anyCharacter, modifierArbitrary, (character, modifier) => {
    const checks = buildAllChecks(character, modifier).filter(({ method }) => method !== 'static');
    const values = checks.flatMap(({ terms }) => terms.map(({ value }) => value));
    expect(values.every(Number.isInteger)).toBe(true);
    expect(checks.map((check) => computeCheckOdds(check).successful)).toEqual(
      checks.map((check) => computeExpectedSuccessCount(character, check)),
    );
  });
  await fc.assert(property, SEEDED_RUNS);
});

/** Computes how many die faces score each success count, by tens digit instead of face by face. */
function computeExpectedDistribution({ rules: { enabled } }, check, target) {
  const isCounted = enabled.includes('countSuccesses') && !enabled.includes('rollOver');
  if (!isCounted || check.method === 'd20' || !target) return [];
  const spread = Array(11).fill(0);
  for (let tens = 0; tens <= 9; tens++)
    spread[tens] = clamp(0, tens ? 10 : 9, target - Math.max(1, 10 * tens));
  const isBelowOne =
    check.terms.reduce((subtotal, { value }) => subtotal + value, check.modifier) < 1;
  spread[isBelowOne ? 0 : Math.floor(target / 10) + 1]++;
  if (enabled.includes('atLeastOne')) spread.splice(0, 2, 0, spread[0] + spread[1]);
  return spread.slice(0, spread.findLastIndex(Boolean) + 1);
}

test("the odds and the outcome of every die face match the rules' formulas", async () => {
  const property = fc.property(anyCharacter, modifierArbitrary, (character, modifier) => {
    const { enabled } = character.rules;
    for (const check of buildAllChecks(character, modifier).filter(
      ({ method }) => method !== 'static',
    )) {
      const isHighGood = check.method === 'd20' || enabled.includes('rollOver');
      const faces = check.method === 'd20' || (isHighGood && enabled.includes('useD20')) ? 20 : 100;
      const successful = computeExpectedSuccessCount(character, check);
      const dice = Array.from({ length: faces }, (_, index) => index + 1);
      const spec = createSingleRollSpec('Test', { checks: [check] });
      expect(dice.filter((die) => resolveWithDice(spec, [die]).outcomes[0].success)).toEqual(
        isHighGood ? dice.slice(faces - successful) : dice.slice(0, successful),
      );
      const odds = computeCheckOdds(check);
      expect(odds).toMatchObject({ faces, successful });
      expect(odds.spread).toEqual(computeExpectedDistribution(character, check, successful));
    }
  });
  await fc.assert(property, SEEDED_RUNS);
});

test('increasing any term never lowers the chance of success', async () => {
  const increaseArbitrary = fc.integer({ min: 1, max: 60 });
  const property = fc.property(
    anyCharacter,
    modifierArbitrary,
    increaseArbitrary,
    fc.nat(),
    (character, modifier, increase, termSeed) => {
      for (const check of buildAllChecks(character, modifier)) {
        const terms = check.terms.map((term, index) =>
          index === termSeed % check.terms.length
            ? { ...term, value: term.value + increase }
            : term,
        );
        expect(computeCheckOdds({ ...check, terms }).successful).toBeGreaterThanOrEqual(
          computeCheckOdds(check).successful,
        );
      }
    },
  );
  await fc.assert(property, SEEDED_RUNS);
});

test('toggling a rule twice restores every check', async () => {
  const toggleRule = (character, id) => {
    const { enabled } = character.rules;
    return withRules(character, {
      ...character.rules,
      enabled: enabled.includes(id) ? enabled.filter((other) => other !== id) : [...enabled, id],
    });
  };
  const property = fc.property(anyCharacter, fc.constantFrom(...SWITCH_IDS), (generated, id) => {
    const character = withRules(generated, generated.rules);
    const copy = structuredClone(character);
    const switched = toggleRule(character, id);
    // Building the checks between the toggles exposes stale caches and in-place mutation.
    buildAllChecks(switched);
    expect(buildAllChecks(toggleRule(switched, id))).toEqual(buildAllChecks(copy));
    expect(switched.skills).toEqual(copy.skills);
    expect(character).toEqual(copy);
  });
  await fc.assert(property, SEEDED_RUNS);
});
