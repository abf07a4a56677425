import type { Character } from '../core/character/character';
import { INITIATIVE_ID } from '../core/character/gear';
import { isDown } from '../core/combat/damage';
import type { Combatant } from '../core/fight/turns';
import { findById } from '../core/id';
import type { LogEntry } from '../core/roll/log-entry';
import { type Modifiers, NO_MODIFIERS } from '../core/roll/modifiers';
import { createRandomId } from '../platform/random-id';
import type { Action } from '../store/command';
import { getPartyPlayers } from '../store/fight';
import type { App } from './app';
import { dispatch } from './commands';
import { createPartyAction } from './party-roll';

export const setPartyMembership = (app: App, characterIds: string[], isMember: boolean) =>
  dispatch(app, [{ type: 'setMembership', id: 'partyIds', characterIds, isMember }], {
    label: 'change of party',
  });

export const startNewMelee = (app: App) =>
  dispatch(app, [{ type: 'startMelee' }], { label: 'new melee' });

export const advanceTurn = (app: App) =>
  dispatch(app, [{ type: 'advanceTurn' }], { label: 'next turn' });

export const passTurn = (app: App) =>
  dispatch(app, [{ type: 'advanceTurn', isPass: true }], { label: 'pass' });

/** The foes that are not down. */
export const listStandingFoes = (app: App) =>
  app.activeFight.value.foes.filter((foe) => !isDown(foe));

const INITIATIVE_STEP = { label: 'initiative' };

/** Rolls for those of `getMembers` whose initiative was not called out, and makes that the fight's order. */
export function createInitiativeAction(app: App, getMembers: () => Character[]) {
  const listRollers = () =>
    getMembers().filter(({ id }) => !findById(app.activeFight.value.initiatives, id)?.isCalled);
  const option = { label: 'Initiative', request: { kind: 'move', id: INITIATIVE_ID } } as const;
  function commit(entry: LogEntry, modifiers: Modifiers) {
    const { spec, outcomes, ranks } = entry.roll;
    const initiatives = spec.checks.map(({ ownerId: id = '' }, index) => ({
      id,
      total: outcomes[index]?.total ?? 0,
      rank: ranks?.[index] ?? 0,
    }));
    dispatch(
      app,
      [
        { type: 'appendLogEntry', entry },
        { type: 'setRolledInitiatives', initiatives },
      ],
      { ...INITIATIVE_STEP, modifiers },
    );
    return entry;
  }
  return { ...createPartyAction(app, listRollers, option), commit };
}

/** The dock's modifier is neither applied nor consumed. */
export async function rollAllInitiative(app: App) {
  if (app.isRollingInitiative.peek()) return;
  const action = createInitiativeAction(app, () => [
    ...getPartyPlayers(app.store),
    ...listStandingFoes(app),
  ]);
  if (!action.buildSpec())
    return void dispatch(app, [{ type: 'setRolledInitiatives', initiatives: [] }], INITIATIVE_STEP);
  app.isRollingInitiative.value = true;
  await app
    .performRoll({ ...action, modifiers: NO_MODIFIERS })
    .finally(() => (app.isRollingInitiative.value = false));
}

export const setInitiative = (app: App, id: string, total: number | null) =>
  dispatch(app, [{ type: 'setInitiative', id, total }], { label: 'initiative' });

export function addNameOnlyRow(app: App, name: string, total: number | null) {
  const id = createRandomId();
  dispatch(
    app,
    [
      { type: 'addNamedCombatant', id, name },
      { type: 'setInitiative', id, total },
    ],
    { label: `adding ${name}` },
  );
}

/** Adds `count` foes per template. Returns false if that would exceed the limit. */
export function addFoes(app: App, templates: Character[], count: number) {
  const actions = templates.map(
    (template): Action => ({
      type: 'addFoes',
      template,
      ids: Array.from({ length: count }, createRandomId),
    }),
  );
  return !!dispatch(app, actions, { label: 'adding foes' });
}

export function removeFightRow(app: App, { id, name }: Combatant) {
  dispatch(app, [{ type: 'removeCombatant', id }], { label: `removing ${name}` });
  app.showNotice({ text: `${name} was removed.` });
}

export function endFight(app: App) {
  dispatch(app, [{ type: 'endFight' }], { label: 'ending the fight' });
  app.showNotice({ text: 'The fight is over, and its foes are gone.' });
}
