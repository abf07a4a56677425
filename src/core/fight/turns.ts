import { without } from 'es-toolkit';
import { type Character, getCharacterName } from '../character/character';
import { payCosts } from '../combat/costs';
import { findActionCounter, getRemainingAmount, setRemainingAmount } from '../combat/counters';
import { isDown } from '../combat/damage';
import { findById } from '../id';
import type { Fight } from './fight';

export type Combatant = {
  id: string;
  name: string;
  initiative?: number;
  /** Undefined for a name-only combatant. */
  character?: Character;
  isFoe: boolean;
};

const sortInitiatives = ({ initiatives }: Fight) =>
  initiatives.toSorted((a, b) => b.total - a.total || a.rank - b.rank);

/**
 * Lists all combatants in initiative order. Those without an initiative come last, players first.
 */
export function listCombatants(fight: Fight, players: Character[]): Combatant[] {
  const createCombatantMapper = (isFoe: boolean) => (character: Character) => ({
    id: character.id,
    name: getCharacterName(character),
    character,
    isFoe,
  });
  const combatants = [
    ...players.map(createCombatantMapper(false)),
    ...fight.namedCombatants.map((combatant) => ({ ...combatant, isFoe: false })),
    ...fight.foes.map(createCombatantMapper(true)),
  ];
  const withInitiative = sortInitiatives(fight).flatMap(({ id, total }) => {
    const combatant = findById(combatants, id);
    return combatant ? { ...combatant, initiative: total } : [];
  });
  return [...withInitiative, ...combatants.filter(({ id }) => !findById(withInitiative, id))];
}

/** Returns null if the combatant has no action counter. */
export function getRemainingActions({ character }: Combatant) {
  const actionCounter = character && findActionCounter(character);
  return actionCounter ? getRemainingAmount(actionCounter) : null;
}

const isStanding = ({ character }: Combatant) => !character || !isDown(character);

const canAct = (combatant: Combatant) =>
  isStanding(combatant) && getRemainingActions(combatant) !== 0;

export const createTurn = (combatant: Combatant | undefined) =>
  combatant ? { id: combatant.id } : null;

export const findFirstToAct = (combatants: Combatant[]) => combatants.find(canAct);

/**
 * Returns undefined when the melee is over. Combatants without an action counter keep getting turns
 * while any other has actions left.
 */
function findNextToAct(fight: Fight, combatants: Combatant[]) {
  const { turn } = fight;
  // A player removed during their own turn still defines `currentIndex`.
  const departed = turn && !findById(combatants, turn.id) ? [turn] : [];
  const order = [...sortInitiatives(fight), ...departed, ...combatants];
  const getOrderIndex = (id?: string) => order.findIndex((entry) => entry.id === id);
  const currentIndex = getOrderIndex(turn?.id);
  const laterCombatants = combatants.filter(({ id }) => getOrderIndex(id) > currentIndex);
  const hasAnotherRound = combatants.some(
    (combatant) => isStanding(combatant) && getRemainingActions(combatant),
  );
  return (
    findFirstToAct(laterCombatants) ?? (hasAnotherRound ? findFirstToAct(combatants) : undefined)
  );
}

export function withActionSpent(character: Character) {
  const actionCounter = findActionCounter(character);
  return actionCounter
    ? payCosts(character, [{ counterId: actionCounter.id, amount: 1 }]).character
    : character;
}

/** Returns the same object if no action is spent, so that its row does not re-render. */
export function withAllActions(character: Character) {
  const actionCounter = findActionCounter(character);
  return actionCounter?.spent
    ? setRemainingAmount(character, actionCounter.id, actionCounter.max)
    : character;
}

/** Ending a turn costs an action, unless the combatant has already paid for it. */
export function shouldSpendAction({ turn, actedIds }: Fight, combatant: Combatant) {
  const remainingActions = getRemainingActions(combatant) ?? 0;
  const hasPaid = actedIds?.includes(combatant.id) || remainingActions < (turn?.actions ?? 0);
  return combatant.id === turn?.id && isStanding(combatant) && remainingActions > 0 && !hasPaid;
}

/** Finds the next turn. Whoever attacked out of turn has had theirs, and leaves `actedIds` as it goes by. */
export function findNextTurn(fight: Fight, combatants: Combatant[]) {
  let actedIds = (fight.actedIds ?? []).filter((id) => id !== fight.turn?.id);
  let turn = createTurn(findNextToAct(fight, combatants));
  while (turn && actedIds.includes(turn.id)) {
    actedIds = without(actedIds, turn.id);
    turn = createTurn(findNextToAct({ ...fight, turn }, combatants));
  }
  return { turn, actedIds };
}
