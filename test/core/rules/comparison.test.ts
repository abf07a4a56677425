import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { withProposedPicks } from '../../../src/core/advancement/pick-proposal';
import { createCounter } from '../../../src/core/character/gear-factories';
import { sumTerms } from '../../../src/core/rating/term';
import { getCheckTarget } from '../../../src/core/roll/check';
import { computeContestOdds } from '../../../src/core/roll/odds';
import {
  compareWithBook,
  diffTerms,
  getRollValue,
  isSameValue,
  listWorseRolls,
  traceRules,
  withSwitches,
} from '../../../src/core/rules/comparison';
import { buildRuleExample } from '../../../src/core/rules/examples';
import { PRESETS } from '../../../src/core/rules/presets';
import { SWITCH_IDS } from '../../../src/core/rules/switches';
import {
  getListedSkill,
  makeCharacter,
  makeSkillRequest,
  withSheetTotals,
} from '../../support/characters';
import { JUICER } from '../../support/party';

const scout = makeCharacter({
  level: 4,
  iq: 10,
  pp: 24,
  skills: [
    withSheetTotals(getListedSkill('Prowl'), 55),
    getListedSkill('Radio: Basic'),
    getListedSkill('First Aid'),
    ...JUICER.skills.slice(2),
  ],
  weapons: JUICER.weapons,
});
const PROWL = makeSkillRequest('Prowl');
const enabledSwitches = fc.subarray(SWITCH_IDS);

test('traces Prowl 55 to 99: the Medium base adds 20, and P.P. 24', () => {
  const steps = traceRules(withSwitches(scout, PRESETS.monkey.enabled), PROWL);
  expect(steps.map(({ id, after }) => [id, sumTerms(after.check.terms)])).toEqual([
    ['tiers', 75],
    ['attributeBonuses', 99],
  ]);
});

test('under any rules, the traced steps lead from the book to the table, and their terms add up', async () => {
  let stepCount = 0;
  await fc.assert(
    fc.property(enabledSwitches, (enabled) => {
      const character = withSwitches(scout, enabled);
      const { book, table, options } = compareWithBook(character);
      for (const { request } of options) {
        let value = getRollValue(book, request);
        for (const { before, after } of traceRules(character, request)) {
          expect(isSameValue(before, value)).toBe(true);
          const [beforeTerms, afterTerms] = [before, after].map(({ check }) => check?.terms ?? []);
          const delta = diffTerms(beforeTerms, afterTerms).reduce(
            (sum, change) => sum + (change.after ?? 0) - (change.before ?? 0),
            0,
          );
          expect(delta).toBe(sumTerms(afterTerms) - sumTerms(beforeTerms));
          value = after;
          stepCount++;
        }
        expect(isSameValue(value, getRollValue(table, request))).toBe(true);
      }
    }),
    { seed: 1, numRuns: 30 },
  );
  expect(stepCount).toBeGreaterThan(100);
});

test('W.P. picks make the rifles worse until the proposal is accepted', () => {
  const character = withSwitches(scout, ['weaponPicks']);
  expect(listWorseRolls(character).map(({ label }) => label)).toContain('Energy Rifle: strike');
  expect(listWorseRolls(withProposedPicks(character))).toEqual([]);
});

test('every rule has an example under any other rules', async () => {
  await fc.assert(
    fc.property(enabledSwitches, (enabled) => {
      // Under Skill categories these rules may touch none of its buttons.
      const ids = SWITCH_IDS.filter(
        (id) =>
          !enabled.includes('categories') ||
          !['noCaps', 'synergies', 'firstLevelCounts', 'staticSkills'].includes(id),
      );
      expect(ids.filter((id) => !buildRuleExample(withSwitches(scout, enabled), id))).toEqual([]);
    }),
    { seed: 2, numRuns: 25 },
  );
});

test('Attribute bonuses adds P.P. 24 to Prowl 55', () => {
  const { label, before, after } = buildRuleExample(scout, 'attributeBonuses');
  expect([label, sumTerms(before.terms), sumTerms(after.terms)]).toEqual(['Prowl', 55, 79]);
});

test('No skill caps is shown at the first level with a rating past 98', () => {
  // Radio: Basic and First Aid are 45 + 5 a level, so 100 at level 12. Prowl 55 at level 4 is 95 there.
  const { assumption, before, after } = buildRuleExample(scout, 'noCaps');
  expect(assumption).toEqual({ kind: 'penalty', modifier: -40, level: 12 });
  expect([before, after].map(getCheckTarget)).toEqual([58, 60]);
});

test('Opposed skills raises an even contest to a half, with the ties', () => {
  const { contests } = buildRuleExample(scout, 'opposed');
  // Roll over needs 45 or more: 56 faces succeed, and the rival fails on 44.
  expect(contests.map((contest) => computeContestOdds(contest).wins)).toEqual([
    56 * 44,
    4950 + 100,
  ]);
});

test('a character with no skills has no example of a rule about skills', () => {
  expect(buildRuleExample(makeCharacter(), 'tiers')).toBeUndefined();
});

test('a tally has no maximum to compare', () => {
  const gold = createCounter('Gold', { kind: 'tally', max: 0, spent: -212 });
  expect(
    getRollValue(makeCharacter({ counters: [gold] }), { kind: 'counter', id: gold.id }).max,
  ).toBeUndefined();
});
