import { isDeepStrictEqual } from 'node:util';
import { expect } from 'vitest';
import { applyCommand } from '../../src/store/command';
import { applyLogWrite } from '../../src/store/log';
import { COUNTER_RULES, readLedger } from './counter-model';

// The reference: each command that the journal lists, applied once, serially and without storage.
// Beside the `records` that this gives, a state holds expectations that are computed independently.

/** A tab writes this setting by itself while it recovers, so the model does not predict it. */
const LAST_OPEN_KEY = 'settings/lastOpenId';

/** `records` as JSON. The order of a step's diffs has no meaning, so they are sorted. */
export function toComparable(records) {
  const { [LAST_OPEN_KEY]: _, ...comparable } = JSON.parse(
    JSON.stringify(Object.fromEntries(records)),
  );
  for (const { data } of Object.values(comparable))
    data.diffs?.sort((a, b) => a.key.localeCompare(b.key));
  return comparable;
}

const omitDeviceId = ({ 'settings/deviceId': _, ...comparable }) => comparable;

/** What Undo must restore. A character's lineage and edit time only move forward. */
export function getUndoableData(key, record) {
  if (!record || record.deleted) return;
  const { lineage, editedAt, ...data } = record.data;
  return key.startsWith('characters/') ? data : record.data;
}

export const isUndoableKey = (key) =>
  /^(characters|foes|tasks)\/|^settings\/(fight|exchange|partyIds|tableRules|levelDraft:)/.test(
    key,
  );

const toSource = (records) => ({
  get: (key) => records.get(key),
  listIds: (collection) =>
    [...records].flatMap(([key, { id }]) => (key.startsWith(`${collection}/`) ? id : [])),
});

/** Applies the command's deltas to the ledger. Undo subtracts those of its step, and Redo adds them. */
function updateLedger(state, previous, { id, actions }) {
  const ledger = new Map(previous.ledger);
  const storedPaths = readLedger(state.records);
  for (const action of actions) {
    const context = { ledger, before: previous.records, after: state.records };
    COUNTER_RULES[action.type]?.(context, action);
    if (action.type !== 'applyStep') continue;
    const sign = action.direction === 'undo' ? -1 : 1;
    for (const [path, delta] of state.deltasByStep.get(action.stepId))
      ledger.set(path, (ledger.get(path) ?? 0) + sign * delta);
  }
  for (const path of ledger.keys()) if (!storedPaths.has(path)) ledger.delete(path);
  // A character that a step added goes to Deleted with its counters as they are.
  const isAdded = (path) =>
    path.startsWith('characters/') && !previous.records.has(path.split(' ')[0]);
  const deltas = [...new Set([...previous.ledger.keys(), ...ledger.keys()])]
    .filter((path) => !isAdded(path))
    .map((path) => [path, (ledger.get(path) ?? 0) - (previous.ledger.get(path) ?? 0)]);
  state.deltasByStep = new Map(state.deltasByStep).set(id, deltas);
  state.ledger = ledger;
}

const REPLACING_ACTIONS = ['saveCharacter', 'updateFromLink', 'restoreBackup'];

function updateExpectations(state, previous, { id, actions, step }, changedKeys) {
  const findAction = (...types) => actions.find(({ type }) => types.includes(type));
  const erasure = findAction('eraseCharacter');
  if (erasure) {
    state.start = state.records;
    state.keysChangedOutsideHistory = [];
    state.replacedVersions = state.replacedVersions.filter(({ id }) => id !== erasure.id);
  } else if (!step && !state.records.has(`history/${id}`) && !findAction('applyStep')) {
    const addedKeys = changedKeys.filter((key) => !previous.records.has(key));
    state.start = new Map([
      ...state.start,
      ...addedKeys.map((key) => [key, state.records.get(key)]),
    ]);
    state.keysChangedOutsideHistory = [
      ...state.keysChangedOutsideHistory,
      ...changedKeys.filter((key) => previous.records.has(key) && !key.startsWith('characters/')),
    ];
  }
  if (!findAction(...REPLACING_ACTIONS)) return;
  for (const key of changedKeys.filter((key) => key.startsWith('characters/'))) {
    const replaced = previous.records.get(key)?.data;
    if (replaced && !isDeepStrictEqual(replaced, state.records.get(key).data))
      state.replacedVersions = [...state.replacedVersions, replaced];
  }
}

export function createModel(browser, onRefusal) {
  /** Every committed state, oldest first. Only the last one is modified. */
  const states = [
    {
      records: new Map(),
      comparable: {},
      ledger: new Map(),
      deltasByStep: new Map(),
      /** The records that undoing every step must give. */
      start: new Map(),
      keysChangedOutsideHistory: [],
      replacedVersions: [],
      /** The ids of the commands that changed `records`. */
      appliedIds: [],
    },
  ];
  const commands = new Map();
  let journalRevision = 0;

  function applyToModel(command) {
    const previous = states.at(-1);
    expect(previous.appliedIds, 'a command was applied twice').not.toContain(command.id);
    model.journaledIds.add(command.id);
    const result = applyCommand(toSource(previous.records), command);
    if (!result.ok) return onRefusal(result.error);
    const { changes, logWrites } = result.value;
    model.log = logWrites.reduce(applyLogWrite, model.log);
    for (const { type, entry } of logWrites)
      if (type === 'append') model.appendedIds.push(entry.id);
    const records = new Map([...previous.records, ...changes]);
    for (const [key, record] of changes) if (!record) records.delete(key);
    const comparable = toComparable(records);
    if (isDeepStrictEqual(comparable, previous.comparable)) {
      previous.records = records;
      return;
    }
    const state = { ...previous, records, comparable };
    state.appliedIds = [...previous.appliedIds, command.id];
    updateLedger(state, previous, command);
    updateExpectations(state, previous, command, [...changes.keys()]);
    states.push(state);
  }

  const model = {
    /** Newest first. */
    log: [],
    /** The ids of the log entries that were not imported, oldest first. */
    appendedIds: [],
    /** The ids of the log entries that were lost in a wipe. */
    wipedEntryIds: new Set(),
    journaledIds: new Set(),
    getState: () => states.at(-1),
    /** The index of the committed state that equals `records` but for the device's id, or -1. */
    findStateIndex(records) {
      const comparable = omitDeviceId(toComparable(records));
      return states.findLastIndex((state) =>
        isDeepStrictEqual(omitDeviceId(state.comparable), comparable),
      );
    },
    observeTab: (tab) =>
      tab.app.store.pending.subscribe((pending) => {
        for (const command of pending) commands.set(command.id, command);
      }),
    /** Applies the commands that were committed since the last call. */
    async readJournal(storedRecords) {
      for (const { revision, commandIds } of await browser.readStore('journal')) {
        const isRecovery = commandIds.some((id) => !commands.has(id));
        if (revision > journalRevision && !isRecovery)
          for (const id of commandIds) applyToModel(commands.get(id));
        journalRevision = Math.max(journalRevision, revision);
      }
      const state = states.at(-1);
      state.records = new Map(state.records).set(LAST_OPEN_KEY, storedRecords.get(LAST_OPEN_KEY));
      if (!storedRecords.has(LAST_OPEN_KEY)) state.records.delete(LAST_OPEN_KEY);
    },
    /** After a wipe, the state at `stateIndex` must come back, without the log and the device's id. */
    rewind(stateIndex) {
      states.length = stateIndex + 1;
      const records = new Map(states.at(-1).records);
      records.delete('settings/deviceId');
      states.push({ ...states.at(-1), records, comparable: toComparable(records) });
      for (const { id } of model.log) model.wipedEntryIds.add(id);
      Object.assign(model, { log: [], appendedIds: [] });
      journalRevision = 0;
    },
  };
  return model;
}
