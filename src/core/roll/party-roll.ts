import { type Character, getCharacterName } from '../character/character';
import { applyActiveForm } from '../character/forms';
import { INITIATIVE_ID, type Move } from '../character/gear';
import {
  dedupeRollOptions,
  PERCEPTION_REQUEST,
  type RollOption,
  type RollRequest,
} from '../character/roll-request';
import type { Skill } from '../character/skill';
import { findMove } from '../character/standard-moves';
import { buildMoveCheck } from '../combat/combat-roll';
import { findById } from '../id';
import { sortByText } from '../lists';
import { buildSkillCheck } from '../rating/checks';
import { listSkillPartOptions, listSkillRollOptions } from '../rating/skill-roll-options';
import { getEquivalentRolls } from '../rating/substitute-rolls';
import { getEffectiveSkills } from '../rules/common-skills';
import { isRuleEnabled } from '../rules/switches';
import type { Check } from './check';
import type { PartyRollSpec } from './roll';

export type PartyCatalog = { skills: readonly Skill[]; moves: readonly Move[] };

const toMoveOption = ({ id, name }: Move): RollOption => ({
  label: name,
  request: { kind: 'move', id },
});

/**
 * Lists the rolls that a GM calls most often: Perception, initiative, and the saves in `moves` or
 * on any member.
 */
export function listCommonPartyRolls(party: Character[], moves: readonly Move[]): RollOption[] {
  const allMoves = [...moves, ...party.flatMap((member) => applyActiveForm(member).moves)];
  const commonMoves = allMoves.filter(({ id, kind }) => id === INITIATIVE_ID || kind === 'save');
  return [
    { label: 'Perception', request: PERCEPTION_REQUEST },
    ...commonMoves.filter((move) => findById(commonMoves, move.id) === move).map(toMoveOption),
  ];
}

/**
 * Lists every member's checks except Perception, plus the `skills` that no member has, sorted by
 * label.
 */
export function listPartySkillRolls(party: Character[], skills: readonly Skill[]): RollOption[] {
  const memberOptions = dedupeRollOptions(party.flatMap(listSkillRollOptions));
  const labels = new Set(memberOptions.map(({ label }) => label));
  const catalogOptions = skills
    .flatMap(listSkillPartOptions)
    .filter(({ label }) => !labels.has(label));
  return sortByText(
    [...memberOptions, ...catalogOptions].filter(({ request }) => request.kind !== 'perception'),
    ({ label }) => label,
  );
}

function buildMemberCheck(
  member: Character,
  request: RollRequest,
  catalog: PartyCatalog,
): Check | undefined {
  if (request.kind === 'move') {
    // Default moves need no training: a member who lacks the move rolls it with bonus 0.
    const defaultMove = findById(catalog.moves, request.id);
    const move =
      findMove(applyActiveForm(member).moves, request.id) ??
      (defaultMove && { ...defaultMove, bonus: 0 });
    if (!move) return;
    // Without `request.against`, use the member's own target, such as a psychic's easier save. A
    // move with no default target, such as Horror Factor, gets none.
    const memberTarget = defaultMove?.against === null ? null : move.against;
    return buildMoveCheck(member, {
      ...move,
      against: move.id === INITIATIVE_ID ? null : (request.against ?? memberTarget),
    });
  }
  const [option] = getEquivalentRolls(member, request, catalog.skills);
  const check = option && buildSkillCheck(member, option.request);
  // Roll-under Perception always ranks by the higher successful roll, regardless of other switches.
  return request.kind === 'perception' && check?.method === 'under'
    ? { ...check, countsSuccesses: true }
    : check;
}

/**
 * Pass `party` through `applyTableRules` first. Members who cannot make the roll are returned in
 * `unable`.
 */
export function buildPartyRoll(
  party: Character[],
  { label, request }: RollOption,
  catalog: PartyCatalog,
) {
  const mergedCatalog = {
    skills: [...party.flatMap(getEffectiveSkills), ...catalog.skills],
    moves: [...catalog.moves, ...party.flatMap((member) => applyActiveForm(member).moves)],
  };
  const rerollsTies = request.kind === 'move' && request.id === INITIATIVE_ID;
  const spec: PartyRollSpec = { kind: 'party', label, checks: [], rerollsTies };
  const unable: Character[] = [];
  for (const member of party) {
    const check = buildMemberCheck(member, request, mergedCatalog);
    if (check) spec.checks.push({ ...check, owner: getCharacterName(member), ownerId: member.id });
    else unable.push(member);
  }
  return { spec, unable };
}

export const hasPercentilePerception = (party: Character[]) =>
  party.some((member) => isRuleEnabled(member, 'percentilePerception'));
