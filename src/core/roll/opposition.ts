import type { Character } from '../character/character';
import {
  dedupeRollOptions,
  getRollOptionKey,
  type RollOption,
  type RollRequest,
} from '../character/roll-request';
import { findByKey, matchesKey, type Skill } from '../character/skill';
import { listSkillRollOptions } from '../rating/skill-roll-options';
import { findRequestedSkill, getSubstituteRolls } from '../rating/substitute-rolls';
import { getEffectiveSkills } from '../rules/common-skills';
import type { ContestSide } from './contest';
import { buildContest, type ManualOpponent } from './contest-setup';
import { computeContestOdds } from './odds';

type SkillCatalog = readonly Skill[];

/** The skill that Perception is most often rolled against. */
const PROWL_KEY = 'Prowl';

const findAttemptedSkill = (character: Character, request: RollRequest, catalog: SkillCatalog) =>
  findRequestedSkill(request, [...getEffectiveSkills(character), ...catalog]);

const canOppose = (opposer: Skill, skill: Skill) =>
  skill.opposedBy.some((pattern) => matchesKey(pattern, opposer.key));

function findActorBetween(first: Skill, second: Skill): ContestSide | undefined {
  if (canOppose(first, second) === canOppose(second, first)) return;
  return canOppose(second, first) ? 0 : 1;
}

type RollingCharacter = { character: Character; request: RollRequest };

/**
 * Returns the side that hides or acts while the other tries to notice, or undefined if the rolls do
 * not determine it.
 */
export function findActingSide(
  { character, request }: RollingCharacter,
  other: RollingCharacter | { manual: ManualOpponent },
  catalog: SkillCatalog,
): ContestSide | undefined {
  const isOpponentPerception =
    'manual' in other ? other.manual.isPerception : other.request.kind === 'perception';
  if (request.kind === 'perception') return isOpponentPerception ? undefined : 1;
  if (isOpponentPerception) return 0;
  const skill = findAttemptedSkill(character, request, catalog);
  if (!skill) return;
  if ('request' in other) {
    const opponentSkill = findAttemptedSkill(other.character, other.request, catalog);
    return opponentSkill && findActorBetween(skill, opponentSkill);
  }
  // A manual opponent could be rolling any opposing skill, so all of them must give the same side.
  const { skills, byPerception } = findOpposition(character, request, catalog);
  if (!skills.length) return byPerception ? 0 : undefined;
  const [first, ...rest] = skills.map((opponentSkill) => findActorBetween(skill, opponentSkill));
  return rest.every((side) => side === first) ? first : undefined;
}

/** Returns the `skills` that normally oppose `request`, Prowl first, and whether Perception can oppose it. */
export function findOpposition(
  character: Character,
  request: RollRequest,
  catalog: SkillCatalog,
  opponentSkills: Skill[] = [],
) {
  const skill = findAttemptedSkill(character, request, catalog);
  const knownSkills = [
    ...opponentSkills,
    ...catalog.filter(({ key }) => !findByKey(opponentSkills, key)),
  ];
  const isOpposing = (other: Skill) =>
    request.kind === 'perception'
      ? other.perceptionOpposes
      : !!skill && (canOppose(other, skill) || canOppose(skill, other));
  const skills = knownSkills
    .filter(isOpposing)
    .sort((a, b) => Number(b.key === PROWL_KEY) - Number(a.key === PROWL_KEY));
  return { skills, byPerception: !!skill?.perceptionOpposes };
}

function listSuggestedRolls(
  character: Character,
  request: RollRequest,
  opponent: Character,
  catalog: SkillCatalog,
) {
  const { skills, byPerception } = findOpposition(character, request, catalog, opponent.skills);
  const skill = findAttemptedSkill(character, request, catalog);
  // A skill with no opposing skill, as in a race, is matched against itself.
  if (skill && !skills.length && !byPerception) {
    const substitutes = getSubstituteRolls(opponent, skill);
    const samePart = substitutes.filter(
      (option) => option.request.kind === 'skill' && option.request.id === request.id,
    );
    return samePart.length ? samePart : substitutes;
  }
  const isSuggested = (opponentRequest: RollRequest) =>
    opponentRequest.kind === 'attribute'
      ? getRollOptionKey(opponentRequest) === getRollOptionKey(request)
      : byPerception && opponentRequest.kind === 'perception';
  return [
    ...skills.flatMap((other) => getSubstituteRolls(opponent, other)),
    ...listSkillRollOptions(opponent).filter((option) => isSuggested(option.request)),
  ];
}

/**
 * Lists the opponent's rolls: `suggested` holds the suggested ones, best odds first, and `others`
 * holds the rest. Against Perception, Prowl is first whatever its odds.
 */
export function listOpponentRolls(
  character: Character,
  request: RollRequest,
  opponent: Character,
  catalog: SkillCatalog,
) {
  const sideDefaults = { modifier: 0, isPlayer: true };
  const playerSide = { ...sideDefaults, character, request };
  function scoreOption(option: RollOption) {
    const opponentSide = { ...sideDefaults, character: opponent, request: option.request };
    const actor = findActingSide(playerSide, opponentSide, catalog);
    const contest = buildContest(character, [playerSide, opponentSide], actor ?? 0);
    const odds = contest && computeContestOdds(contest);
    // A stand-off counts for the opponent, as two failures do by the book, so that forms are comparable.
    const strength = odds ? 1 - odds.wins / odds.pairs : -1;
    const isProwl = findAttemptedSkill(opponent, option.request, catalog)?.key === PROWL_KEY;
    const prowlRank = Number(isProwl && request.kind === 'perception');
    return { option, prowlRank, actorRank: Number(actor === 1), strength };
  }
  const candidates = dedupeRollOptions(listSuggestedRolls(character, request, opponent, catalog));
  const suggested =
    candidates.length < 2
      ? candidates
      : candidates
          .map(scoreOption)
          // Sort rolls in which the opponent hides first: a skill that can notice is most often rolled
          // against one.
          .sort(
            (a, b) =>
              b.prowlRank - a.prowlRank || b.actorRank - a.actorRank || b.strength - a.strength,
          )
          .map(({ option }) => option);
  const others = dedupeRollOptions([...suggested, ...listSkillRollOptions(opponent)]).slice(
    suggested.length,
  );
  return { suggested, others };
}
