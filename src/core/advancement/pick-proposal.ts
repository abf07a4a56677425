import { maxBy } from 'es-toolkit';
import type { Character } from '../character/character';
import { type Skill, sumBonusesTo } from '../character/skill';
import {
  countUnspentPicks,
  getForbiddenPickReason,
  listPickKinds,
  MAX_PICKS_PER_KIND,
  RANGE_PERCENT,
} from '../rules/weapon-picks';

/** The picks that are of use with each kind of weapon, best first. */
const SUITABLE_PICKS = {
  melee: ['strike', 'parry', 'damage', 'disarm'],
  thrown: ['throw', 'range', 'damage'],
  ranged: ['strike', 'damage', 'range'],
};

const RANGED_KEY_PATTERN = /archery|bow|pistol|rifle|gun|heavy|flame|shoot|energy|targeting/i;

/** Takes the kind from the weapons that use the W.P. `skill`, or else from its key. */
function listSuitablePicks(character: Character, skill: Skill) {
  const kinds = [character, ...character.forms]
    .flatMap(({ weapons }) => weapons)
    .flatMap(({ proficiencyId, kind }) => (proficiencyId === skill.id && kind) || []);
  if (!kinds.length) kinds.push(RANGED_KEY_PATTERN.test(skill.key) ? 'ranged' : 'melee');
  const listedKinds = skill.weaponBonuses.filter(({ amount }) => amount > 0).map(({ to }) => to);
  return [...kinds.flatMap((kind) => SUITABLE_PICKS[kind]), ...listedKinds];
}

const countPicks = (picks: string[], kind: string) => picks.filter((pick) => pick === kind).length;

/** Chooses `count` more picks, in no order. Each goes to the suitable kind that is furthest below its bonus on the sheet. */
function choosePicks(character: Character, skill: Skill, count: number) {
  const allKinds = listPickKinds(character);
  const suitableKinds = listSuitablePicks(character, skill).filter((kind) =>
    allKinds.includes(kind),
  );
  const chosen: string[] = [];
  const countTaken = (kind: string) => countPicks(skill.picks, kind) + countPicks(chosen, kind);
  // No two neighbours may be equal, so one kind fills at most every other pick.
  const isAvailable = (kind: string) =>
    countTaken(kind) < MAX_PICKS_PER_KIND &&
    countPicks(chosen, kind) < Math.ceil((kind === skill.picks.at(-1) ? count - 1 : count) / 2);
  const getShortfall = (kind: string) =>
    sumBonusesTo(skill.weaponBonuses, kind) / (kind === 'range' ? RANGE_PERCENT : 1) -
    countTaken(kind);
  while (chosen.length < count) {
    const kind =
      maxBy(suitableKinds.filter(isAvailable), getShortfall) ?? allKinds.find(isAvailable);
    if (!kind) break;
    chosen.push(kind);
  }
  return chosen;
}

/** Returns `skill.picks` followed by a proposal for each unspent pick, in an order that the rules allow. */
export function proposePicks(character: Character, skill: Skill) {
  const picks = [...skill.picks];
  const remaining = choosePicks(character, skill, countUnspentPicks(character, skill));
  while (remaining.length) {
    const allowedKinds = remaining.filter((kind) => !getForbiddenPickReason(picks, kind));
    const kind = maxBy(allowedKinds, (candidate) => countPicks(remaining, candidate));
    if (!kind) break;
    picks.push(...remaining.splice(remaining.indexOf(kind), 1));
  }
  return picks;
}

/** Lists each W.P. that can take more picks, with the proposal as its `picks`. */
export const listPickProposals = (character: Character): Skill[] =>
  character.skills.flatMap((skill) => {
    const picks = countUnspentPicks(character, skill) ? proposePicks(character, skill) : [];
    return picks.length > skill.picks.length ? { ...skill, picks } : [];
  });

/** Returns `character` itself if there is nothing to propose. */
export function withProposedPicks(character: Character): Character {
  const proposals = new Map(listPickProposals(character).map((skill) => [skill.id, skill]));
  if (!proposals.size) return character;
  return {
    ...character,
    skills: character.skills.map((skill) => proposals.get(skill.id) ?? skill),
  };
}
