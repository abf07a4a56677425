import { batch } from '@preact/signals';
import { getCharacterName } from '../core/character/character';
import { ROLL_WITH_IMPACT_ID } from '../core/character/gear';
import type { RollRequest } from '../core/character/roll-request';
import type { Defence } from '../core/combat/attacks';
import { type Exchange, getHitTarget, toD20Roll } from '../core/fight/exchange';
import type { Combatant } from '../core/fight/turns';
import { toRoller } from '../core/roll/create-log-entry';
import type { LogEntry } from '../core/roll/log-entry';
import { createSingleRollSpec } from '../core/roll/roll';
import { getCharacter } from '../store/characters';
import type { Action } from '../store/command';
import { getExchangeTarget } from '../store/exchange';
import type { StepDescription } from '../store/history';
import type { Store } from '../store/store';
import { getSetting } from '../store/workspace';
import type { App } from './app';
import { createCombatAction } from './combat';
import { dispatch } from './commands';
import { type CharacterHandle, createCharacterHandle } from './editing';
import { createLogEntry, type RollAction } from './rolling';

// The steps of an exchange, for the GM's Party tab and for a player's Defend alike.

/** The latest exchange, its log entry, and the store that holds it. */
export type ActiveExchange = { entry: LogEntry; exchange: Exchange; store: Store };

export function findActiveExchange(app: App): ActiveExchange | undefined {
  const store = (app.activeTab.value !== 'party' && app.previewStore.value) || app.store;
  const entry = getSetting(store, 'exchange');
  return entry?.exchange && { entry, exchange: entry.exchange, store };
}

/** Undefined for a target that is only a name, or is gone. */
export function createTargetHandle(app: App, { exchange, store }: ActiveExchange) {
  const target = getExchangeTarget(exchange);
  const character = target && getCharacter(store, target);
  return target && character && createCharacterHandle(app, character, target.collection, store);
}

/** Dispatches one step of the exchange, shows the exchange in the dock, and returns its entry. */
const dispatchStep = (app: App, store: Store, actions: Action[], step: StepDescription) =>
  batch(() => {
    const entry = dispatch(app, actions, step, store) && getSetting(store, 'exchange');
    if (entry) app.displayedEntry.value = entry;
    return entry ?? undefined;
  });

export const updateExchange = (
  app: App,
  { entry, store }: ActiveExchange,
  fields: Partial<Exchange>,
  step: StepDescription,
) => dispatchStep(app, store, [{ type: 'updateExchange', entryId: entry.id, fields }], step);

export function selectTarget(
  app: App,
  active: ActiveExchange,
  { id, name, character, isFoe }: Combatant,
) {
  const collection = character && (isFoe ? 'foes' : 'characters');
  updateExchange(app, active, { target: { id, name, collection } }, { label: 'target' });
}

export const skipDefence = (app: App, active: ActiveExchange) =>
  updateExchange(app, active, { defence: { kind: 'none' } }, { label: 'no defence' });

/** A roll of the target that is recorded in the exchange, instead of in a log entry of its own. */
function createResponseAction(
  app: App,
  subject: CharacterHandle,
  request: RollRequest,
  label: string,
  toActions: (roll: Exchange['impact']) => Action[],
): RollAction {
  return {
    ...createCombatAction(subject, request),
    repeatAction: null,
    commit(entry, modifiers) {
      const payment: Action = {
        type: 'changeCounters',
        target: subject.target,
        operation: { type: 'roll', request },
      };
      const step = { label, modifiers, characterId: subject.target.id };
      return (
        dispatchStep(app, subject.store, [...toActions(toD20Roll(entry.roll)), payment], step) ??
        entry
      );
    },
  };
}

export const createDefenceAction = (
  app: App,
  { entry }: ActiveExchange,
  subject: CharacterHandle,
  { kind, request }: Defence,
) =>
  createResponseAction(app, subject, request, kind, (roll) => [
    { type: 'updateExchange', entryId: entry.id, fields: { defence: { kind, roll } } },
  ]);

const IMPACT_REQUEST: RollRequest = { kind: 'move', id: ROLL_WITH_IMPACT_ID };

export const createImpactAction = (app: App, { entry }: ActiveExchange, subject: CharacterHandle) =>
  createResponseAction(app, subject, IMPACT_REQUEST, 'roll with impact', (impact) => [
    { type: 'updateExchange', entryId: entry.id, fields: { impact } },
  ]);

export const takeDamage = (
  app: App,
  { entry, exchange, store }: ActiveExchange,
  isHalved: boolean,
) =>
  dispatchStep(app, store, [{ type: 'takeDamage', entryId: entry.id, isHalved }], {
    label: 'hit',
    characterId: exchange.target?.id,
  });

/** The strike and damage that the GM calls out to a player. Either may be missing. */
export type CalledAttack = Pick<Exchange, 'strike' | 'damage'>;

function createStartAction(
  { character, target }: CharacterHandle,
  attack: CalledAttack,
  defence: Exchange['defence'],
): Action {
  const entry = createLogEntry(toRoller(character), {
    spec: createSingleRollSpec(''),
    outcomes: [],
  });
  const exchange = {
    ...attack,
    defence,
    hitTarget: getHitTarget(false, character.rules),
    target: { ...target, name: getCharacterName(character) },
  };
  return { type: 'startExchange', entry, exchange };
}

/** Starts an exchange against `subject` with the roll of `defence`. */
export const createCalledDefenceAction = (
  app: App,
  subject: CharacterHandle,
  attack: CalledAttack,
  { kind, request }: Defence,
) =>
  createResponseAction(app, subject, request, kind, (roll) => [
    createStartAction(subject, attack, { kind, roll }),
  ]);

export const startUndefendedExchange = (app: App, subject: CharacterHandle, attack: CalledAttack) =>
  dispatchStep(app, subject.store, [createStartAction(subject, attack, { kind: 'none' })], {
    label: 'no defence',
    characterId: subject.target.id,
  });
