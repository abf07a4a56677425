import { maxBy } from 'es-toolkit';
import { applyLevelUp, createLevelDraft } from '../advancement/level-up';
import { withProposedPicks } from '../advancement/pick-proposal';
import { getPointsPerLevel } from '../advancement/point-spending';
import type { Character } from '../character/character';
import { applyActiveForm } from '../character/forms';
import { PERCEPTION_REQUEST, type RollOption, type RollRequest } from '../character/roll-request';
import type { Bonus } from '../character/skill';
import { updateSkill } from '../character/skill-edits';
import { listEffectiveBonuses } from '../combat/proficiencies';
import { findById } from '../id';
import { MAX_LEVEL } from '../limits';
import { buildSkillCheck } from '../rating/checks';
import { sumTerms } from '../rating/term';
import { type Check, computeSuccessChance, getCheckTarget, isAutomatic } from '../roll/check';
import type { Contest } from '../roll/contest';
import { buildContest } from '../roll/contest-setup';
import { SKILL_CAP } from './by-the-book';
import { findSkillPart } from './common-skills';
import {
  getRollValue,
  isSameValue,
  mergeRollOptions,
  withoutEffects,
  withSwitches,
} from './comparison';
import { isNative } from './native-language';
import { setSwitch } from './rule-lists';
import { adjustSheetTotals } from './sheet-totals';
import { SWITCHES, type SwitchId } from './switches';

/** What an example supposes, beyond the character as it is. */
export type Assumption =
  | { kind: 'penalty'; modifier: number; level?: number }
  | { kind: 'extraSelections'; count: number }
  | { kind: 'helper'; name: string }
  | { kind: 'picks'; skillName: string; bonuses: Bonus[]; isProposed: boolean }
  | { kind: 'unspentPoints'; level: number; points: number };

/** One roll without a rule and with it. */
export type RuleExample = {
  label: string;
  /** Undefined if the roll is impossible without the rule. */
  before?: Check;
  after: Check;
  assumption?: Assumption;
  /** The faces to evaluate, for a rule that changes what a die means. */
  dice?: number[];
  /** The roll against an equal opponent, without the rule and with it. */
  contests?: [Contest, Contest];
};

/** The same character without the rule and with it. `options` are the rolls to choose from, preferred first. */
type Variants = { off: Character; on: Character; options: RollOption[] };

const EXAMPLE_PENALTY = -40;
const EXAMPLE_SELECTION_COUNT = 2;

function compareRoll(
  off: Character,
  on: Character,
  { label, request }: RollOption,
): RuleExample | undefined {
  const [before, after] = [off, on].map((character) => getRollValue(character, request).check);
  return after && { label, before, after };
}

/** Finds the first option that the rule changes, and prefers one that is rolled and whose sum changes. */
function findChangedRoll({ off, on, options }: Variants) {
  let fallback: RuleExample | undefined;
  for (const option of options) {
    const example = compareRoll(off, on, option);
    if (!example || isSameValue({ check: example.before }, { check: example.after })) continue;
    const { before, after } = example;
    const isSameKind = before?.method === after.method && before.sides === after.sides;
    const isCertain = after.method === 'over' && isAutomatic(after);
    if (!isCertain && (!isSameKind || sumTerms(before.terms) !== sumTerms(after.terms)))
      return example;
    fallback ??= example;
  }
  return fallback;
}

/** Finds the first skill or category that is neither near certain nor hopeless, or else any that is rolled. */
function findRolledOption({ on, options }: Variants) {
  const findWithin = (minChance: number, maxChance: number) =>
    options.find(({ request }) => {
      const check = ['skill', 'category'].includes(request.kind) && buildSkillCheck(on, request);
      const chance = (check && computeSuccessChance(check)) || 0;
      return chance >= minChance && chance <= maxChance;
    });
  return findWithin(0.2, 0.9) ?? findWithin(0.2, 0.99);
}

const mapVariants = (
  { off, on, options }: Variants,
  update: (character: Character) => Character,
): Variants => ({ off: update(off), on: update(on), options });

const withAssumption = (example: RuleExample | undefined, assumption: Assumption) =>
  example && { ...example, assumption };

/** The cap matters only above 98, so a character with no such rating is shown at the first level that has one. */
function buildNoCapsExample(variants: Variants) {
  const { on, options } = variants;
  const skillOptions = options.filter(({ request }) => {
    const skill = request.kind === 'skill' && findSkillPart(on, request.id)?.skill;
    return request.kind === 'category' || (skill && !isNative(on, skill));
  });
  const getRating = (character: Character, request: RollRequest) => {
    const check = buildSkillCheck(character, request);
    return check && !isAutomatic(check) ? sumTerms(check.terms) : 0;
  };
  const best = maxBy(skillOptions, ({ request }) => getRating(on, request));
  for (let level = on.level; best && level <= MAX_LEVEL; level++) {
    const raised = mapVariants(variants, (character) =>
      adjustSheetTotals(character, { ...character, level }),
    );
    const { before, after } = compareRoll(raised.off, raised.on, best) ?? {};
    if (before && after && getRating(raised.on, best.request) > SKILL_CAP) {
      const modifier = EXAMPLE_PENALTY;
      return withAssumption(
        { label: best.label, before: { ...before, modifier }, after: { ...after, modifier } },
        { kind: 'penalty', modifier, level: level > on.level ? level : undefined },
      );
    }
  }
}

const createDiceExampleBuilder =
  (listDice: (target: number) => number[]) => (variants: Variants) => {
    const option = findRolledOption(variants);
    const example = option && compareRoll(variants.off, variants.on, option);
    return example && { ...example, dice: listDice(getCheckTarget(example.after)) };
  };

function buildSpecializingExample(variants: Variants) {
  const option = findRolledOption(variants);
  const skill = option && findSkillPart(variants.on, option.request.id)?.skill;
  if (!skill) return;
  const count = EXAMPLE_SELECTION_COUNT;
  const { off, on } = mapVariants(variants, (character) =>
    updateSkill(character, skill.id, { extraSelections: count }),
  );
  return withAssumption(findChangedRoll({ off, on, options: [option] }), {
    kind: 'extraSelections',
    count,
  });
}

function buildPicksExample({ off, on, options }: Variants) {
  const proposed = withProposedPicks(on);
  for (const option of options.filter(({ request }) => request.use === 'strike')) {
    const weapon = findById(applyActiveForm(on).weapons, option.request.id);
    const skill = findById(proposed.skills, weapon?.proficiencyId ?? null);
    if (skill)
      return withAssumption(compareRoll(off, proposed, option), {
        kind: 'picks',
        skillName: skill.name,
        bonuses: listEffectiveBonuses(proposed, skill),
        isProposed: !on.skills.includes(skill),
      });
  }
}

/** Supposes a helper that the GM allows. */
function buildChosenHelperExample(variants: Variants) {
  const option = findRolledOption(variants);
  if (!option) return;
  const helper = variants.options.find(
    ({ request }) => request.kind === option.request.kind && request.id !== option.request.id,
  );
  const skill = helper && findSkillPart(variants.on, helper.request.id)?.skill;
  const key = skill?.key ?? helper?.request.id ?? '';
  const options = [{ ...option, request: { ...option.request, helpers: [key] } }];
  return withAssumption(findChangedRoll({ ...variants, options }), {
    kind: 'helper',
    name: skill?.name ?? key,
  });
}

function buildSkillPointsExample(variants: Variants) {
  const { on } = variants;
  if (on.level >= MAX_LEVEL) return;
  const raised = mapVariants(variants, (character) =>
    applyLevelUp(character, createLevelDraft(character)),
  );
  return withAssumption(findChangedRoll(raised), {
    kind: 'unspentPoints',
    level: on.level + 1,
    points: getPointsPerLevel(on),
  });
}

function buildContestExample(variants: Variants): RuleExample | undefined {
  const option = findRolledOption(variants);
  if (!option) return;
  const [before, after] = [variants.off, variants.on].map((character) => {
    const side = { character, request: option.request, modifier: 0, isPlayer: true };
    const opponent = { ...side, character: { ...character, name: 'Rival' }, isPlayer: false };
    return buildContest(character, [side, opponent], 0);
  });
  return (
    before &&
    after && {
      label: option.label,
      before: before.checks[0],
      after: after.checks[0],
      contests: [before, after],
    }
  );
}

const EXAMPLE_BUILDERS: Partial<Record<SwitchId, (variants: Variants) => RuleExample | undefined>> =
  {
    noCaps: buildNoCapsExample,
    countSuccesses: createDiceExampleBuilder((target) => [7, target - 1, target, target + 1]),
    mishap: createDiceExampleBuilder(() => [1, 12]),
    atLeastOne: createDiceExampleBuilder(() => [7, 12]),
    percentilePerception: ({ off, on }) =>
      compareRoll(off, on, { label: 'Perception', request: PERCEPTION_REQUEST }),
    specializing: (variants) => findChangedRoll(variants) ?? buildSpecializingExample(variants),
    weaponPicks: buildPicksExample,
    synergies: (variants) => findChangedRoll(variants) ?? buildChosenHelperExample(variants),
    skillPoints: buildSkillPointsExample,
    opposed: buildContestExample,
  };

/** Returns `enabled` with `id` in effect: its prerequisite is on, and what overrides it is off. */
function enableSwitch(enabled: SwitchId[], id: SwitchId): SwitchId[] {
  const { needs, overriddenBy } = SWITCHES[id];
  const switches = setSwitch(enabled, id, true).filter((other) => other !== overriddenBy);
  return needs ? enableSwitch(switches, needs as SwitchId) : switches;
}

/**
 * Shows the rule `id` on one roll of `character`, beside its other rules. It prefers the roll called
 * `preferredLabel`, then Prowl. Returns undefined if the rule affects nothing that `character` has.
 */
export function buildRuleExample(character: Character, id: SwitchId, preferredLabel?: string) {
  const enabled = enableSwitch(character.rules.enabled, id);
  const on = withSwitches(withoutEffects(character), enabled);
  const off = withSwitches(on, setSwitch(enabled, id, false));
  const getRank = ({ label, request }: RollOption) =>
    [
      label === preferredLabel,
      label === 'Prowl',
      request.kind === 'skill' && !request.tier,
      true,
    ].indexOf(true);
  const options = mergeRollOptions(off, on).sort((a, b) => getRank(a) - getRank(b));
  return (EXAMPLE_BUILDERS[id] ?? findChangedRoll)({ off, on, options });
}
