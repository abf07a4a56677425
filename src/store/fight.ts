import { union } from 'es-toolkit';
import type { Fight, StoredFight } from '../core/fight/fight';
import { createTurn, findFirstToAct, listCombatants } from '../core/fight/turns';
import { findById } from '../core/id';
import { sortByText } from '../core/lists';
import { type CharacterRef, getCharacter } from './characters';
import { getData, getSetting, type RecordSource, type Workspace } from './workspace';

export function getFight(source: RecordSource): Fight {
  const fight = getSetting(source, 'fight');
  return {
    ...fight,
    foes: fight.foeIds.flatMap((id) => getCharacter(source, { collection: 'foes', id }) ?? []),
  };
}

export const getPartyPlayers = (source: RecordSource) =>
  sortByText(
    getSetting(source, 'partyIds').flatMap((id) => getData(source, 'characters', id) ?? []),
    ({ name }) => name,
  );

/** The players, foes and named combatants, in initiative order. */
export const getCombatants = (source: RecordSource) =>
  listCombatants(getFight(source), getPartyPlayers(source));

export function updateFight(workspace: Workspace, fields: Partial<StoredFight>) {
  workspace.setSetting('fight', { ...getSetting(workspace, 'fight'), ...fields });
}

export const giveTurnToFirst = (workspace: Workspace) =>
  updateFight(workspace, {
    turn: createTurn(findFirstToAct(getCombatants(workspace))),
    actedIds: [],
    isFresh: true,
  });

/** Replaces the initiatives of those in `initiatives`, and removes that of `removedId`. */
export function mergeInitiatives(
  workspace: Workspace,
  initiatives: StoredFight['initiatives'],
  removedId?: string,
) {
  const fight = getSetting(workspace, 'fight');
  const others = fight.initiatives.filter(
    ({ id }) => id !== removedId && !findById(initiatives, id),
  );
  updateFight(workspace, { initiatives: [...others, ...initiatives] });
  if (fight.isFresh) giveTurnToFirst(workspace);
}

export const isInFight = (source: RecordSource, { collection, id }: CharacterRef) =>
  collection === 'foes' || getSetting(source, 'partyIds').includes(id);

/** Records that `target` spent an action. On its own turn, or as an attack out of turn, that pays for a turn. */
export function recordAction(workspace: Workspace, target: CharacterRef, isAttack: boolean) {
  const { melee, turn, actedIds = [] } = getSetting(workspace, 'fight');
  if (melee && isInFight(workspace, target) && (isAttack || turn?.id === target.id))
    updateFight(workspace, { actedIds: union(actedIds, [target.id]), isFresh: false });
}
