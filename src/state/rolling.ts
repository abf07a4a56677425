import { batch, signal } from '@preact/signals';
import { mapValues } from 'es-toolkit';
import type { Character } from '../core/character/character';
import type { RollRequest } from '../core/character/roll-request';
import { buildSkillCheck } from '../core/rating/checks';
import { buildLogEntry, type RollOwner, toRoller } from '../core/roll/create-log-entry';
import type { LogEntry } from '../core/roll/log-entry';
import {
  listModifierScales,
  type Modifiers,
  NO_MODIFIERS,
  withModifiers,
} from '../core/roll/modifiers';
import { createSingleRollSpec, type RollResult, type RollSpec } from '../core/roll/roll';
import { createRandomId } from '../platform/random-id';
import type { createDockModifiers } from './dock-modifiers';
import type { createNoticeState } from './notice';

/** A repeatable roll. It holds no computed values, so Again reflects later edits. */
export type RollAction = {
  /** The character that the roll is logged under. */
  roller: RollOwner;
  /** Logged with the roll, so that a contest can be built from it. */
  request?: RollRequest;
  /**
   * Builds the spec from the current character data. Returns undefined if the roll is no longer
   * possible.
   */
  buildSpec: () => RollSpec | undefined;
  /** Overrides the dock's modifiers, which are then neither applied nor consumed. */
  modifiers?: Modifiers;
  /**
   * Stores the roll with all that it changes, and returns the entry to display. `modifiers` are
   * those that it took from the dock. Without `commit`, the roll is only logged.
   */
  commit?: (entry: LogEntry, modifiers: Modifiers) => LogEntry;
  /** The action for Again, if it differs: without doubling, or outside the task. With null, Again keeps its action. */
  repeatAction?: RollAction | null;
};

/**
 * Creates the action for a roll on the Skills tab. `subject.character` is read again for each roll.
 */
export const createSkillAction = (
  subject: { readonly character: Character },
  request: RollRequest,
): RollAction => ({
  request,
  get roller() {
    return toRoller(subject.character);
  },
  buildSpec() {
    const check = buildSkillCheck(subject.character, request);
    return check && createSingleRollSpec(check.label, { checks: [check] });
  },
});

/** Resolves `spec`. `manualDice` holds the faces that are already known, and null for the others. */
export type Roller = (spec: RollSpec, manualDice?: (number | null)[]) => Promise<RollResult>;

export const createLogEntry = (roller: RollOwner, roll: RollResult) =>
  buildLogEntry(roller, roll, createRandomId(), Date.now());

type Dependencies = ReturnType<typeof createDockModifiers> & ReturnType<typeof createNoticeState>;

export function createRollState(
  roller: Roller,
  { dockModifierState, getDockModifiers, consumeDockModifier, showNotice }: Dependencies,
) {
  /** The log entry displayed in the dock. */
  const displayedEntry = signal<LogEntry | undefined>();

  /** Rolls that change nothing wait here for the store, which loads after the first paint. */
  const unloggedEntries = signal<LogEntry[]>([]);

  /** The result computed between `pointerdown` and `pointerup`. It may be discarded. */
  const speculativeResult = signal<RollResult | undefined>();

  let lastRoll:
    | { action: RollAction; modifiers: Modifiers; bypassedModifiers: Modifiers }
    | undefined;
  let speculativeRoll: { key: string; result: Promise<RollResult> } | undefined;

  function clearDisplayedEntry() {
    displayedEntry.value = lastRoll = undefined;
  }

  /** Sets the modifiers that Again repeats, once the displayed roll was adjusted or undone. */
  function setRepeatModifiers(modifiers: Modifiers) {
    if (lastRoll) lastRoll = { ...lastRoll, modifiers };
  }

  function buildModifiedSpec(action: RollAction) {
    const baseSpec = action.buildSpec();
    return baseSpec && withModifiers(baseSpec, action.modifiers ?? getDockModifiers());
  }

  /**
   * Starts the roll at `pointerdown`, so that its result is ready at `pointerup`. Logs nothing.
   * Without `action`, cancels the speculative roll.
   */
  function startSpeculativeRoll(action?: RollAction) {
    const spec = action && buildModifiedSpec(action);
    const started = spec && { key: JSON.stringify(spec), result: roller(spec) };
    speculativeRoll = started;
    speculativeResult.value = undefined;
    started?.result.then((result) => {
      if (speculativeRoll === started) speculativeResult.value = result;
    });
  }

  /**
   * Resolves, displays and logs a roll. `manualDice` holds the faces of dice that the player rolled
   * by hand.
   */
  async function performRoll(action: RollAction, manualDice: (number | null)[] = []) {
    const spec = buildModifiedSpec(action);
    if (!spec) return void showNotice({ text: 'That roll can no longer be made.' });
    const isOwnDie = manualDice.some((face) => face !== null);
    const pendingResult =
      !isOwnDie && speculativeRoll?.key === JSON.stringify(spec)
        ? speculativeRoll.result
        : roller(spec, manualDice);
    speculativeRoll = undefined;
    const dockModifiers = getDockModifiers();
    // A check clears both modifiers, so that none lands on a later roll. Dice alone clear neither.
    if (!action.modifiers && spec.checks.length)
      for (const scale of ['percent', 'd20'] as const) consumeDockModifier(scale);
    const usedModifiers = mapValues(
      getDockModifiers(),
      (amount, scale) => dockModifiers[scale] - amount,
    );
    if (action.repeatAction !== null)
      lastRoll = {
        action: action.repeatAction ?? action,
        modifiers: action.modifiers ?? usedModifiers,
        bypassedModifiers: action.modifiers ? dockModifiers : NO_MODIFIERS,
      };
    const result = await pendingResult;
    const entry = createLogEntry(action.roller, isOwnDie ? { ...result, isOwnDie } : result);
    if (action.request) entry.request = action.request;
    return batch(() => {
      if (!action.commit) unloggedEntries.value = [...unloggedEntries.peek(), entry];
      displayedEntry.value = action.commit?.(entry, usedModifiers) ?? entry;
      return displayedEntry.peek();
    });
  }

  /**
   * Returns the last action with its modifiers, unless the dock has a new modifier on one of its
   * scales.
   */
  function getRepeatAction(): RollAction | undefined {
    if (!lastRoll) return;
    const spec = lastRoll.action.buildSpec();
    const { bypassedModifiers } = lastRoll;
    // A locked modifier that the last roll bypassed is not new.
    const hasNewModifier =
      spec &&
      listModifierScales(spec).some((scale) => {
        const { amount, isLocked } = dockModifierState[scale];
        return amount.value && !(isLocked.value && amount.value === bypassedModifiers[scale]);
      });
    return { ...lastRoll.action, modifiers: hasNewModifier ? undefined : lastRoll.modifiers };
  }

  return {
    displayedEntry,
    unloggedEntries,
    speculativeResult,
    clearDisplayedEntry,
    startSpeculativeRoll,
    performRoll,
    getRepeatAction,
    setRepeatModifiers,
    roller,
  };
}
