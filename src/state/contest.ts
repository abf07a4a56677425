import { CATALOG } from '../catalog/catalog';
import { ensureRules } from '../core/advancement/table-rules';
import type { Character } from '../core/character/character';
import type { RollRequest } from '../core/character/roll-request';
import { isDown } from '../core/combat/damage';
import { findById } from '../core/id';
import type { ContestSide } from '../core/roll/contest';
import { buildContest, type ManualOpponent } from '../core/roll/contest-setup';
import { type ContestStart, getKeptFace } from '../core/roll/contest-start';
import { toRoller } from '../core/roll/create-log-entry';
import { mergeContests } from '../core/roll/group-contest';
import type { LogEntry } from '../core/roll/log-entry';
import {
  getModifierScale,
  type Modifiers,
  NO_MODIFIERS,
  withModifier,
} from '../core/roll/modifiers';
import { findActingSide, listOpponentRolls } from '../core/roll/opposition';
import { type CharacterRef, getCharacter } from '../store/characters';
import { getPartyPlayers } from '../store/fight';
import type { App } from './app';
import { dispatch } from './commands';
import type { CharacterHandle } from './editing';
import type { RollAction } from './rolling';

/** The side that opens a contest. Its rules apply to both sides. */
export type Challenger = ContestStart & { subject: CharacterHandle; isPlayer: boolean };

export type Opponent = {
  modifiers: Modifiers;
  isPlayer: boolean;
  /** The player's answer to who hides or acts. Without it, that follows from the two rolls. */
  actor?: ContestSide;
} & ({ target: CharacterRef; request: RollRequest } | { manual: ManualOpponent });

export type Candidate = { target: CharacterRef; character: Character };

/** Lists everyone but `subject`: the party, the foes that are not down, and the other saved characters. */
export function listCandidates(app: App, subject: CharacterHandle) {
  const toCandidates = (characters: Character[], collection: CharacterRef['collection']) =>
    characters
      .filter(({ id }) => id !== subject.target.id)
      .map((character): Candidate => ({ character, target: { collection, id: character.id } }));
  const party = getPartyPlayers(app.store);
  const foes = app.activeFight.value.foes.filter((foe) => !isDown(foe));
  const others = app.savedCharacters.value.filter(({ id }) => !findById(party, id));
  return {
    party: toCandidates(party, 'characters'),
    foes: toCandidates(foes, 'foes'),
    others: toCandidates(others, 'characters'),
  };
}

const withChallengerRules = ({ subject }: Challenger, character: Character) =>
  ensureRules(character, subject.character.rules);

export const listCandidateRolls = (challenger: Challenger, { character }: Candidate) =>
  listOpponentRolls(
    challenger.subject.character,
    challenger.request,
    withChallengerRules(challenger, character),
    CATALOG,
  );

export const createOpponent = ({ target }: Candidate, request: RollRequest): Opponent => ({
  target,
  request,
  modifiers: NO_MODIFIERS,
  isPlayer: target.collection !== 'foes',
});

/** Returns undefined if `candidate` has no roll that normally opposes the challenger's. */
export function suggestOpponent(challenger: Challenger, candidate: Candidate) {
  const [option] = listCandidateRolls(challenger, candidate).suggested;
  return option && createOpponent(candidate, option.request);
}

function findOpposingSide(app: App, challenger: Challenger, opponent: Opponent) {
  if ('manual' in opponent) return { manual: opponent.manual };
  const character = getCharacter(app.store, opponent.target);
  return (
    character && {
      character: withChallengerRules(challenger, character),
      request: opponent.request,
    }
  );
}

/**
 * Builds the contest from both characters as they are now. Returns undefined if a side is gone or
 * cannot make its roll. If `isActorUnknown`, the player must say who hides or acts.
 */
export function buildMatchup(app: App, challenger: Challenger, opponent: Opponent) {
  const { character, isDeleted } = challenger.subject;
  const opposingSide = findOpposingSide(app, challenger, opponent);
  if (isDeleted || !opposingSide) return;
  const ownSide = { character, request: challenger.request };
  const actor = opponent.actor ?? findActingSide(ownSide, opposingSide, CATALOG);
  const contest = buildContest(
    character,
    [
      { ...ownSide, modifier: 0, isPlayer: challenger.isPlayer },
      { ...opposingSide, modifier: 0, isPlayer: opponent.isPlayer },
    ],
    actor ?? 0,
  );
  if (!contest) return;
  contest.checks = [
    withModifier(contest.checks[0], challenger.modifiers),
    withModifier(contest.checks[1], opponent.modifiers),
  ];
  return {
    contest,
    isActorUnknown: contest.form === 'book' && actor === undefined,
    keptFace: getKeptFace(contest.checks[0], challenger.rolledDie),
  };
}

export type Matchup = NonNullable<ReturnType<typeof buildMatchup>>;

/**
 * Rolls and logs a contest, keeping the challenger's `rolledDie` if it has the right number of sides.
 * `manualDice` holds the typed face of each side, or null. Again rolls every die anew.
 */
export function rollContest(
  app: App,
  challenger: Challenger,
  opponents: Opponent[],
  manualDice: (number | null)[] = [],
) {
  const { subject, request, modifiers, rolledDie } = challenger;
  const repeatAction: RollAction = {
    request,
    modifiers,
    get roller() {
      return toRoller(subject.character);
    },
    buildSpec: () =>
      mergeContests(
        opponents.flatMap((opponent) => buildMatchup(app, challenger, opponent)?.contest ?? []),
      ),
  };
  const check = repeatAction.buildSpec()?.checks[0];
  const keptFace = check ? getKeptFace(check, rolledDie) : null;
  const [ownFace = null, opposingFace = null] = manualDice;
  // `performRoll` marks any preset face as typed, but a kept one may have been rolled by the app.
  const isOwnDie = !!(opposingFace || (keptFace ? rolledDie?.isOwnDie : ownFace));
  function commit({ roll: { isOwnDie: _, ...roll }, ...fields }: LogEntry) {
    const entry = { ...fields, roll: isOwnDie ? { ...roll, isOwnDie } : roll };
    dispatch(app, [{ type: 'appendLogEntry', entry }]);
    return entry;
  }
  const result = app.performRoll({ ...repeatAction, commit, repeatAction }, [
    keptFace ?? ownFace,
    opposingFace,
  ]);
  // Without an earlier roll, `modifiers` were copied from the dock.
  if (check && !rolledDie) app.consumeDockModifier(getModifierScale(check));
  return result;
}
