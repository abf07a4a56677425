import type { Character } from '../../core/character/character';
import { advanceEffects } from '../../core/combat/effects';
import { createFoes } from '../../core/fight/combatant';
import { EMPTY_FIGHT, MAX_FOES, type StoredFight } from '../../core/fight/fight';
import {
  type Combatant,
  findNextTurn,
  shouldSpendAction,
  withActionSpent,
  withAllActions,
} from '../../core/fight/turns';
import { updateCharacter } from '../characters';
import { closeExchange } from '../exchange';
import { getCombatants, getFight, giveTurnToFirst, mergeInitiatives, updateFight } from '../fight';
import { getSetting, type Workspace } from '../workspace';

function updateCombatants(
  workspace: Workspace,
  combatants: Combatant[],
  update: (character: Character) => Character,
) {
  for (const { id, isFoe } of combatants)
    updateCharacter(workspace, { collection: isFoe ? 'foes' : 'characters', id }, update);
}

export function startMelee(workspace: Workspace) {
  closeExchange(workspace);
  updateCombatants(workspace, getCombatants(workspace), (character) =>
    withAllActions(advanceEffects(character)),
  );
  updateFight(workspace, { melee: getSetting(workspace, 'fight').melee + 1 });
  giveTurnToFirst(workspace);
}

/** Ends the turn. It costs an action unless the combatant has spent one or `isPass`. */
export function advanceTurn(workspace: Workspace, { isPass }: { isPass?: boolean }) {
  const fight = getFight(workspace);
  const owing = getCombatants(workspace).filter(
    (combatant) => !isPass && shouldSpendAction(fight, combatant),
  );
  updateCombatants(workspace, owing, withActionSpent);
  closeExchange(workspace);
  const next = findNextTurn(fight, getCombatants(workspace));
  if (next.turn) updateFight(workspace, { ...next, isFresh: false });
  else startMelee(workspace);
}

/** Puts the rolled `initiatives` into the order, which starts from the top. The first roll begins the fight. */
export function setRolledInitiatives(
  workspace: Workspace,
  { initiatives }: Pick<StoredFight, 'initiatives'>,
) {
  mergeInitiatives(workspace, initiatives);
  if (getSetting(workspace, 'fight').melee) giveTurnToFirst(workspace);
  else startMelee(workspace);
}

/** Sets an initiative that was called out, or with null removes it. */
export function setInitiative(
  workspace: Workspace,
  { id, total }: { id: string; total: number | null },
) {
  mergeInitiatives(workspace, total === null ? [] : [{ id, total, rank: 0, isCalled: true }], id);
}

export function addNamedCombatant(
  workspace: Workspace,
  { id, name }: { id: string; name: string },
) {
  updateFight(workspace, {
    namedCombatants: [...getSetting(workspace, 'fight').namedCombatants, { id, name }],
  });
}

/** Adds a numbered copy of `template` for each of `ids`. */
export function addFoes(
  workspace: Workspace,
  { template, ids }: { template: Character; ids: string[] },
) {
  const foeIds = [...getSetting(workspace, 'fight').foeIds, ...ids];
  if (foeIds.length > MAX_FOES) {
    workspace.error = { code: 'tooManyFoes' };
    return;
  }
  const names = getCombatants(workspace).map(({ name }) => name);
  for (const foe of createFoes(template, ids, names)) workspace.put('foes', foe.id, foe);
  updateFight(workspace, { foeIds });
}

/** Removes a foe or a combatant that is only a name. */
export function removeCombatant(workspace: Workspace, { id }: { id: string }) {
  const fight = getFight(workspace);
  const next = findNextTurn(
    fight,
    getCombatants(workspace).filter((combatant) => combatant.id !== id),
  );
  workspace.remove('foes', id);
  closeExchange(workspace);
  updateFight(workspace, {
    ...(fight.turn?.id === id && next),
    initiatives: fight.initiatives.filter((initiative) => initiative.id !== id),
    foeIds: fight.foeIds.filter((foeId) => foeId !== id),
    namedCombatants: fight.namedCombatants.filter((combatant) => combatant.id !== id),
  });
}

export function endFight(workspace: Workspace) {
  for (const id of workspace.listIds('foes')) workspace.remove('foes', id);
  updateCombatants(workspace, getCombatants(workspace), withAllActions);
  closeExchange(workspace);
  workspace.setSetting('fight', {
    ...EMPTY_FIGHT,
    namedCombatants: getSetting(workspace, 'fight').namedCombatants,
  });
}
