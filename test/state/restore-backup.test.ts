import { afterEach, beforeEach, expect, test } from 'vitest';
import type { App } from '../../src/state/app';
import { deleteCharacter, saveCharacter } from '../../src/state/characters';
import { type CharacterHandle, createActiveCharacterHandle } from '../../src/state/editing';
import { compareBackupCharacters, restoreBackup } from '../../src/state/restore-backup';
import { listCharacterRevisions, restoreCharacterRevision } from '../../src/state/revisions';
import { deleteTask, listTasks, saveTask } from '../../src/state/tasks';
import { makeCharacter } from '../support/characters';
import { closeBrowser, openBrowser, openTab, syncTab } from '../support/tab';
import { createBackup, createTask, restoreParts, toRecord, withFields } from './helpers';

const ANN = makeCharacter({
  id: 'ann',
  name: 'Ann',
  level: 6,
  lineage: [{ deviceId: 'other', count: 2 }],
});
const FUTURE_TIMESTAMP = 4e12;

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

const getRevisionLevels = () => listCharacterRevisions(tab).map(({ data }) => data.level);
const withCount = (count, fields) => ({
  ...ANN,
  lineage: [{ deviceId: 'other', count }],
  ...fields,
});

test('an ancestor does not replace its descendant, even with a later savedAt and editedAt', async () => {
  const ancestor = withCount(1, { level: 3, editedAt: FUTURE_TIMESTAMP });
  expect(await restoreParts(tab, { characters: [toRecord(ancestor, FUTURE_TIMESTAMP)] })).toBe(
    true,
  );
  expect(ann.character.level).toBe(6);
});

test('a replaced character is kept as a revision, and the two can be swapped', async () => {
  await restoreParts(tab, { characters: [toRecord({ ...ANN, level: 3 })] }, { ann: 'useBackup' });
  expect([ann.character.level, getRevisionLevels()]).toEqual([3, [6]]);
  restoreCharacterRevision(tab, ANN);
  expect([ann.character.level, getRevisionLevels()]).toEqual([6, [3]]);
});

test('a restore applies the preselected resolution, and keeps a missed edit of another tab as a revision', async () => {
  const otherTab = await openTab();
  createActiveCharacterHandle(otherTab).edit(withFields({ notes: 'Owes 5 gold' }));
  await syncTab(otherTab);
  await restoreParts(tab, { characters: [toRecord(withCount(3, { level: 7 }))] });
  expect(ann.character.level).toBe(7);
  expect(listCharacterRevisions(tab).map(({ data }) => data.notes)).toEqual(['Owes 5 gold']);
});

test.each([
  ['keepLocal', [7], []],
  ['useBackup', [6], [7]],
  ['keepBoth', [7, 6], []],
])(
  'a restore over a deleted, newer character is a conflict: %s',
  async (resolution, expectedLevels, expectedRevisionLevels) => {
    const backup = await createBackup(tab);
    ann.edit(withFields({ level: 7 }));
    deleteCharacter(tab, ANN);
    expect(compareBackupCharacters(tab, backup)).toMatchObject([
      { state: 'differs', recency: 'older' },
    ]);
    await restoreBackup(tab, backup, new Map([['ann', resolution]]));
    expect(tab.savedCharacters.value.map(({ level }) => level)).toEqual(expectedLevels);
    expect(getRevisionLevels()).toEqual(expectedRevisionLevels);
  },
);

const createTaskWithChecks = (checkCount) => createTask(...Array(checkCount).fill('Ann'));

test.each([
  [
    'is not replaced by one with fewer checks',
    false,
    toRecord(createTaskWithChecks(1), FUTURE_TIMESTAMP),
    2,
  ],
  ['is not deleted', false, toRecord(createTaskWithChecks(3), FUTURE_TIMESTAMP, true), 2],
  ['is replaced by one with more checks', false, toRecord(createTaskWithChecks(3)), 3],
  ['is undeleted with its local checks', true, toRecord(createTaskWithChecks(1)), 2],
])('a task with two checks %s', async (_, isDeleted, incoming, expectedCheckCount) => {
  saveTask(tab, createTaskWithChecks(2));
  if (isDeleted) deleteTask(tab, createTask());
  await restoreParts(tab, { tasks: [incoming] });
  expect(listTasks(tab).map(({ checks }) => checks.length)).toEqual([expectedCheckCount]);
});
