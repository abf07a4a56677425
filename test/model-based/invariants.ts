import { isDeepStrictEqual } from 'node:util';
import { omit } from 'es-toolkit';
import { parse } from 'valibot';
import { expect } from 'vitest';
import { LogEntrySchema } from '../../src/core/roll/log-entry';
import { listCharacterRevisions } from '../../src/state/revisions';
import { COLLECTIONS } from '../../src/storage/database';
import { readLedger } from './counter-model';
import { toComparable } from './model';

const omitZeros = (ledger) => Object.fromEntries([...ledger].filter(([, spent]) => spent));

/** A revision is not listed while the live character differs from it only in these fields. */
const omitLineage = (character) => omit(character, ['lineage', 'editedAt']);

/** Reports only the keys that differ, and is faster than `toEqual` where none does. */
export function expectSameRecords(actual, expected) {
  for (const key of Object.keys({ ...actual, ...expected }))
    if (!isDeepStrictEqual(actual[key], expected[key]))
      expect(actual[key], key).toEqual(expected[key]);
}

const listVisibleRecords = ({ store }) =>
  COLLECTIONS.flatMap((collection) =>
    store
      .listIds(collection)
      .map((id) => [`${collection}/${id}`, store.get(`${collection}/${id}`)]),
  );

/**
 * Checked after every step. Each receives the `tabs`, the `model` and its current `state`, the
 * `records`, `log` and `secondCopy` as stored, and whether every tab `isSynchronized`.
 */
export const INVARIANTS = {
  'the database holds each committed command whole and once': ({ records, state }) =>
    expectSameRecords(toComparable(records), state.comparable),

  'the log holds the entries of the committed commands, in commit order'({ log, model }) {
    // Validation drops the fields of a roll that only the dock shows.
    const toEntriesById = (entries) =>
      Object.fromEntries(entries.map((entry) => [entry.id, parse(LogEntrySchema, entry)]));
    expectSameRecords(toEntriesById(log), toEntriesById(model.log));
    expect(log).toHaveLength(model.log.length);
    const storedIds = log.map(({ id }) => id);
    expect(storedIds.filter((id) => model.appendedIds.includes(id))).toEqual(
      model.appendedIds.filter((id) => storedIds.includes(id)),
    );
  },

  'the log entry of the exchange shows its current step'({ records, log, model }) {
    const entry = records.get('settings/exchange')?.data;
    if (!entry) return;
    const logged = log.find(({ id }) => id === entry.id);
    if (logged || !model.wipedEntryIds.has(entry.id))
      expect(logged?.exchange).toEqual(entry.exchange);
  },

  'every counter equals its start plus its deltas': ({ records, state }) =>
    expect(omitZeros(readLedger(records))).toEqual(omitZeros(state.ledger)),

  'each tab and the second copy hold a committed state'({ tabs, secondCopy, model }) {
    for (const records of [secondCopy, ...tabs.map(({ app }) => app.store.confirmed)])
      expect(model.findStateIndex(records)).not.toBe(-1);
  },

  'a live tab drops no command before it is committed'({ tabs, model }) {
    for (const { app, dispatchedCommands } of tabs)
      for (const command of dispatchedCommands) {
        // These are withdrawn when their commit fails.
        const isWithdrawable = /restoreBackup|eraseCharacter/.test(command.actions[0].type);
        if (!isWithdrawable && !app.store.pending.value.includes(command))
          expect(model.journaledIds).toContain(command.id);
      }
  },

  'synchronized tabs and the second copy agree with the database'(context) {
    if (!context.isSynchronized) return;
    expectSameRecords(toComparable(context.secondCopy), context.state.comparable);
    for (const { app } of context.tabs) {
      expectSameRecords(toComparable(listVisibleRecords(app)), context.state.comparable);
      expect(app.store.pending.value).toEqual([]);
      expect(app.persistence.damaged.value.size).toBe(0);
      expect(app.persistence.hasWriteFailed.value).toBe(false);
      const active = app.activeCharacter.value;
      if (active) expect(app.savedCharacters.value).toContainEqual(active);
    }
  },

  'every replaced version is reachable'({ tabs: [{ app }], state, isSynchronized }) {
    if (!isSynchronized) return;
    const reachable = [
      ...app.savedCharacters.value,
      ...app.deletedCharacters.value,
      ...listCharacterRevisions(app).map(({ data }) => data),
    ].map(omitLineage);
    for (const version of state.replacedVersions)
      expect(reachable).toContainEqual(omitLineage(version));
  },

  'the fight lists exactly the stored foes'({ records }) {
    const foeKeys = [...records.keys()].filter((key) => key.startsWith('foes/'));
    const foeIds = records.get('settings/fight')?.data.foeIds ?? [];
    expect(foeKeys.sort()).toEqual(foeIds.map((id) => `foes/${id}`).sort());
  },
};
