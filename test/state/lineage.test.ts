import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { createCounter } from '../../src/core/character/gear-factories';
import { EMPTY_BACKUP } from '../../src/formats/backup/backup';
import type { App } from '../../src/state/app';
import {
  computeBackupFingerprint,
  createBackupFile,
  hasEditsSinceBackup,
} from '../../src/state/backups';
import { saveCharacter } from '../../src/state/characters';
import { type CharacterHandle, createActiveCharacterHandle } from '../../src/state/editing';
import {
  applyLinkUpdate,
  reconcileWithSaved,
  saveScannedCharacter,
} from '../../src/state/linked-characters';
import {
  compareBackupCharacters,
  planCharacterRestore,
  restoreBackup,
} from '../../src/state/restore-backup';
import { listCharacterRevisions } from '../../src/state/revisions';
import { getSetting } from '../../src/store/workspace';
import { makeCharacter } from '../support/characters';
import { closeBrowser, openBrowser, openTab, restartTab, syncTab } from '../support/tab';
import { createBackup, toRecord, undoStep, withFields } from './helpers';

const HIT_POINTS = createCounter('Hit points', { kind: 'hitPoints', max: 20 });
const ANN = makeCharacter({
  id: 'ann',
  name: 'Ann',
  lineage: [{ deviceId: 'other', count: 1 }],
  counters: [
    { ...HIT_POINTS, spent: 2 },
    createCounter('Armour', { kind: 'mdc', max: 50 }),
    createCounter('Shots', { kind: 'ammo', max: 20 }),
  ],
});
const NEWER_LINEAGE = [{ deviceId: 'other', count: 2 }];

let tab: App;
let ann: CharacterHandle;
beforeEach(async () => {
  openBrowser();
  tab = await openTab();
  saveCharacter(tab, ANN);
  ann = createActiveCharacterHandle(tab);
  await syncTab(tab);
});
afterEach(closeBrowser);

const setClockBack = () => vi.spyOn(Date, 'now').mockReturnValue(Date.now() - 365 * 86_400_000);

test.each([
  ['level 9 is corrected to 3', () => ann.edit(withFields({ level: 3 }))],
  ['the clock is set back', setClockBack],
  ['the edit is undone', () => undoStep(tab)],
])('an earlier backup or link is older after %s', async (_, applyChange) => {
  ann.edit(withFields({ level: 9 }));
  const [backup, linked] = [await createBackup(tab), ann.character];
  applyChange();
  ann.edit(withFields({ className: 'Thief' }));
  const expected = ann.character;
  expect(compareBackupCharacters(tab, backup)).toMatchObject([
    { state: 'differs', recency: 'older' },
  ]);
  expect(await restoreBackup(tab, backup, new Map())).toBe(true);
  expect(saveScannedCharacter(tab, linked).status).toBe('conflict');
  expect(ann.character).toEqual(expected);
});

test('a descendant with a lower level and an earlier editedAt updates the character', () => {
  saveCharacter(tab, { ...ANN, level: 9, editedAt: 2000, lineage: NEWER_LINEAGE });
  const linked = { ...ANN, level: 3, editedAt: 1000, lineage: [{ deviceId: 'other', count: 3 }] };
  expect([saveScannedCharacter(tab, linked).status, ann.character.level]).toEqual(['updated', 3]);
});

test.each([
  ['diverged', NEWER_LINEAGE],
  ['unknown', []],
])('a copy whose recency is %s has no default resolution', (recency, lineage) => {
  ann.edit(withFields({ level: 2 }));
  const incoming = { ...ANN, level: 5, lineage };
  const backup = { ...EMPTY_BACKUP, characters: [toRecord(incoming)] };
  expect(compareBackupCharacters(tab, backup)).toMatchObject([{ recency }]);
  expect(planCharacterRestore(tab, backup, new Map())).toMatchObject({
    records: [],
    unresolvedCount: 1,
  });
  expect([saveScannedCharacter(tab, incoming).status, ann.character.level]).toEqual([
    'conflict',
    2,
  ]);
});

test('an edit after the clock is set back triggers the backup reminder', async () => {
  ann.edit(withFields({ level: 2 }));
  (await createBackupFile(tab)).markAsSaved();
  const isBackedUp = () =>
    computeBackupFingerprint(tab) === getSetting(tab.store, 'lastBackupFingerprint');
  await syncTab(tab);
  expect([hasEditsSinceBackup(tab), isBackedUp()]).toEqual([false, true]);
  setClockBack();
  ann.edit(withFields({ level: 3 }));
  tab = await restartTab(tab);
  expect([hasEditsSinceBackup(tab), isBackedUp()]).toEqual([true, false]);
});

test.each([
  [false, 2],
  [true, 9],
])(
  'an update drops the counters that the sender removed, with takesWounds %s',
  (takesWounds, spent) => {
    const linked = { ...ANN, lineage: NEWER_LINEAGE, counters: [{ ...HIT_POINTS, spent: 9 }] };
    reconcileWithSaved(tab, linked);
    expect(tab.linkConflict.value).toEqual({ local: ANN, linked });
    applyLinkUpdate(tab, linked, takesWounds);
    expect(ann.character.counters).toEqual([{ ...HIT_POINTS, spent }]);
    expect(listCharacterRevisions(tab).map(({ data }) => data)).toEqual([ANN]);
  },
);
