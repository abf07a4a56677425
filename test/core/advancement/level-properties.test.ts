import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { createFamilySkill, createNativeLanguage } from '../../../src/catalog/catalog';
import { distributePoints } from '../../../src/core/advancement/point-spending';
import { revertLevel } from '../../../src/core/advancement/revert-level';
import { countRemainingSelections } from '../../../src/core/advancement/training';
import { getEffectiveSkills } from '../../../src/core/rules/common-skills';
import { createLink } from '../../../src/formats/link/create-link';
import { parseLink } from '../../../src/formats/link/parse-link';
import { anySwitches, SEEDED_RUNS } from '../../support/arbitrary';
import { getListedSkill, makeCharacter, withSheetTotals } from '../../support/characters';
import {
  gainLevel,
  makeBonusChoice,
  makePickChoice,
  makePointsChoice,
  makeSelectionChoice,
  makeSpecializeChoice,
  withOwedPicks,
  withSwitches,
} from '../../support/levels';

const SWORD = 'W.P. Sword';
const SKILL_POOL = [
  ...['Gymnastics', 'Climbing', 'Cook', 'Radio: Basic', 'W.P. Knife'].map((name) =>
    getListedSkill(name),
  ),
  withSheetTotals(getListedSkill('Prowl'), 70),
  withSheetTotals(getListedSkill('Swimming'), 98),
  createFamilySkill('Language', 'Gobblely'),
];
const PARTS = SKILL_POOL.flatMap(({ name, parts }) => parts.map((part) => [name, part.name]));
const REDUCED_RUNS = { ...SEEDED_RUNS, numRuns: 50 };

const anyInteger = (min, max) => fc.integer({ min, max });
const anyProficiency = fc.constantFrom(SWORD, 'W.P. Knife');
const anyPickKind = fc.constantFrom('strike', 'parry', 'range', 'feint');

/** Includes choices that the rules forbid. */
const anyChoice = fc.oneof(
  fc
    .tuple(fc.constantFrom(...PARTS), anyInteger(-5, 40))
    .map(([[name, part], amount]) => makePointsChoice(name, amount, part)),
  fc.tuple(anyProficiency, anyPickKind).map((args) => makePickChoice(...args)),
  fc.constantFrom(SWORD, 'Cook', 'Prowl', 'Nothing').map(makeSpecializeChoice),
  fc.tuple(anyProficiency, anyPickKind, anyInteger(1, 3)).map((args) => makeBonusChoice(...args)),
  fc.constantFrom('Rogue', 'Physical', '+2 P.P.').map(makeSelectionChoice),
);

const anyDraft = fc.record({
  choices: fc.array(anyChoice, { maxLength: 20, size: 'max' }),
  newSkills: fc.subarray(SKILL_POOL, { maxLength: 2 }),
  selectionsEarned: anyInteger(0, 2),
});

const anyInitialCharacter = fc
  .tuple(anySwitches, anyInteger(1, 8), anyInteger(3, 20), fc.subarray(SKILL_POOL), fc.boolean())
  .map(([enabled, level, iq, others, doubleCost]) => {
    const skills = [
      createNativeLanguage('Elven'),
      getListedSkill(SWORD, { doubleCost }),
      ...others,
    ];
    return withSwitches(makeCharacter({ id: 'w', level, iq, skills }), enabled);
  });

const applyDraft = (character, { choices, ...fields }) => gainLevel(character, choices, fields);

/** Applies a random set of switches after each level. */
const anyLevelledCharacter = fc
  .tuple(
    anyInitialCharacter,
    fc.array(fc.tuple(anyDraft, anySwitches), { minLength: 1, maxLength: 5 }),
  )
  .map(([initial, steps]) =>
    steps.reduce(
      (character, [draft, enabled]) => withSwitches(applyDraft(character, draft), enabled),
      initial,
    ),
  );

const sumAmounts = (choices) => choices.reduce((sum, { amount }) => sum + amount, 0);

test('distributePoints returns only valid purchases and spends every spendable point', async () => {
  const property = fc.property(anyLevelledCharacter, (levelled) => {
    const others = levelled.rules.enabled.filter(
      (id) => id !== 'categories' && id !== 'skillPoints',
    );
    const character = withSwitches(levelled, [...others, 'skillPoints']);
    const distributed = distributePoints(gainLevel(character));
    const maxChoices = getEffectiveSkills(character).flatMap(({ name, parts }) =>
      parts.map((part) => makePointsChoice(name, 999, part.name)),
    );
    const countAppliedPoints = (choices) =>
      sumAmounts(gainLevel(character, choices).levels.at(-1).choices);
    expect([countAppliedPoints(distributed), countAppliedPoints(maxChoices)]).toEqual([
      sumAmounts(distributed),
      sumAmounts(distributed),
    ]);
  });
  await fc.assert(property, REDUCED_RUNS);
});

test('revertLevel restores the character after any history of rule changes', async () => {
  const property = fc.property(anyLevelledCharacter, anyDraft, (character, draft) => {
    // Reverting a level that paid off overspent selections also removes them: see
    // revert-level.test.ts.
    fc.pre(!character.training || countRemainingSelections(character) >= 0);
    const before = structuredClone(character);
    const after = applyDraft(character, draft);
    expect(revertLevel(after)).toEqual(withOwedPicks(before, after));
    expect(character).toEqual(before);
  });
  await fc.assert(property, REDUCED_RUNS);
});

test('a levelled character round-trips through a link', async () => {
  const property = fc.property(anyLevelledCharacter, async (character) => {
    const link = await createLink('https://example.org/tens/', { character });
    expect(await parseLink(link.value)).toEqual({ ok: true, value: { character } });
  });
  await fc.assert(property, REDUCED_RUNS);
});

test('a levelled character is unchanged by disabling and re-enabling any switch', async () => {
  const property = fc.property(anyLevelledCharacter, (character) => {
    const { enabled } = character.rules;
    for (const reducedSwitches of [
      [],
      ...enabled.map((id) => enabled.filter((other) => other !== id)),
    ])
      expect(withSwitches(withSwitches(character, reducedSwitches), enabled)).toEqual(character);
  });
  await fc.assert(property, SEEDED_RUNS);
});
