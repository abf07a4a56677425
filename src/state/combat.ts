import { uniq } from 'es-toolkit';
import { type Character, getCharacterName } from '../core/character/character';
import { updateActiveGearItem } from '../core/character/gear-owners';
import type { RollRequest } from '../core/character/roll-request';
import { isAttackRequest, isRangedAttack } from '../core/combat/attacks';
import { buildCombatRoll } from '../core/combat/combat-roll';
import type { CounterOperation } from '../core/combat/counter-operations';
import { applyCounterOperation } from '../core/combat/counter-operations';
import { getActiveCounters, isDamageCounter } from '../core/combat/counters';
import { canSaveAsPsychic } from '../core/combat/roll-prompts';
import { getHitTarget, readAttack } from '../core/fight/exchange';
import { findById } from '../core/id';
import { isolateName } from '../core/isolate-name';
import { toRoller } from '../core/roll/create-log-entry';
import type { LogEntry } from '../core/roll/log-entry';
import { createSingleRollSpec } from '../core/roll/roll';
import type { StepDescription } from '../store/history';
import { getSetting } from '../store/workspace';
import type { App } from './app';
import { dispatch } from './commands';
import type { CharacterHandle } from './editing';
import { createLogEntry, type RollAction } from './rolling';

/** Applies `operation` and logs `entry` in one step. Returns the entry with how the counters moved. */
function changeCounters(
  subject: CharacterHandle,
  operation: CounterOperation,
  entry: LogEntry,
  step: StepDescription,
) {
  const writes =
    subject.dispatch([{ type: 'changeCounters', target: subject.target, operation, entry }], step)
      ?.logWrites ?? [];
  return (
    writes.flatMap((write) =>
      write.type === 'append' && write.entry.id === entry.id ? write.entry : [],
    )[0] ?? entry
  );
}

/** An attack from a row of the Party tab starts an exchange, if it has a strike or damage. */
function withExchange(
  { isCombatant, character, store }: CharacterHandle,
  request: RollRequest,
  entry: LogEntry,
) {
  const attack = readAttack(entry.roll);
  if (!isCombatant || !isAttackRequest(request) || !(attack.strike || attack.damage)) return entry;
  return {
    ...entry,
    exchange: {
      ...attack,
      hitTarget: getHitTarget(
        isRangedAttack(character, request),
        getSetting(store, 'tableRules') ?? character.rules,
      ),
    },
  };
}

/** Creates the action for a roll on the Combat tab. `subject.character` is read again for each roll. */
export function createCombatAction(subject: CharacterHandle, request: RollRequest): RollAction {
  const { isDoubled, ...undoubledRequest } = request;
  return {
    get roller() {
      return toRoller(subject.character);
    },
    buildSpec() {
      const built = buildCombatRoll(subject.character, request);
      return built?.error ? undefined : built?.spec;
    },
    commit(entry, modifiers) {
      const { spec } = entry.roll;
      const name = spec.kind === 'single' ? spec.label : '';
      const isAttack = request.kind === 'weapon' && (request.use ?? 'strike') === 'strike';
      const label = isAttack ? 'attack' : request.kind === 'move' ? name.toLowerCase() : name;
      return changeCounters(
        subject,
        { type: 'roll', request },
        withExchange(subject, request, entry),
        { label, modifiers },
      );
    },
    repeatAction: isDoubled ? createCombatAction(subject, undoubledRequest) : undefined,
  };
}

export const shouldAskPsionicSave = (app: App, character: Character, request: RollRequest) =>
  canSaveAsPsychic(character, request) &&
  !getSetting(app.store, 'psionicSaveAnsweredIds').includes(character.id);

export function setPsionicSaveTarget(
  app: App,
  subject: CharacterHandle,
  { id }: RollRequest,
  against: number,
) {
  subject.edit((character) => updateActiveGearItem(character, 'moves', id, { against }));
  dispatch(app, [
    {
      type: 'setMembership',
      id: 'psionicSaveAnsweredIds',
      characterIds: [subject.character.id],
      isMember: true,
    },
  ]);
}

type CounterAdjustment = Extract<CounterOperation, { counterId: string }>;

const ADJUSTMENT_LABELS = { hit: 'hit', restore: 'recovery', set: 'correction' };

const createCounterEntry = ({ character }: CharacterHandle, label: string) =>
  createLogEntry(toRoller(character), { spec: createSingleRollSpec(label), outcomes: [] });

/** Changes a counter without a roll, as one step with one log entry. */
export function adjustCounter(app: App, subject: CharacterHandle, operation: CounterAdjustment) {
  const [first] = applyCounterOperation(subject.character, operation).changes;
  if (!first) return;
  const counter = findById(getActiveCounters(subject.character), operation.counterId);
  const isDamage = !!counter && isDamageCounter(counter);
  const { changes } = changeCounters(subject, operation, createCounterEntry(subject, first.name), {
    label: operation.type === 'hit' && !isDamage ? 'spending' : ADJUSTMENT_LABELS[operation.type],
  });
  const overflow = changes.at(-1)?.shortfall;
  const changesText = changes
    .map(({ name, before, after }) => `${isolateName(name)} ${before} → ${after}`)
    .join(', ');
  const overflowText = overflow
    ? `, and ${overflow} ${isDamage ? 'damage is left over' : 'short'}`
    : '';
  if (changes.length)
    app.showNotice({
      text: `${isolateName(getCharacterName(subject.character))}: ${changesText}${overflowText}.`,
    });
}

export function takeRest(app: App, subject: CharacterHandle, counterIds: string[]) {
  const { changes } = changeCounters(
    subject,
    { type: 'rest', counterIds },
    createCounterEntry(subject, 'Rest'),
    { label: 'rest' },
  );
  app.showNotice({
    text: changes.length
      ? `Recovered: ${uniq(changes.map(({ name }) => name)).join(', ')}.`
      : 'There was nothing to recover.',
  });
}

export const changeForm = (subject: CharacterHandle, formId: string | null) =>
  subject.dispatch(
    [{ type: 'changeCounters', target: subject.target, operation: { type: 'switchForm', formId } }],
    { label: 'change of form' },
  );
