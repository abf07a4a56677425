import { openDB } from 'idb';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { createCounter } from '../../src/core/character/gear-factories';
import { togglePin } from '../../src/core/character/pins';
import { PERCEPTION_REQUEST } from '../../src/core/character/roll-request';
import { removeSkill } from '../../src/core/character/skill-edits';
import { hashNameToId } from '../../src/core/id';
import { readBackupFile } from '../../src/formats/backup/backup';
import type { App } from '../../src/state/app';
import { createBackupFile, hasEditsSinceBackup } from '../../src/state/backups';
import {
  addCharacter,
  deleteCharacter,
  findSavedCharacter,
  openCharacter,
  saveCharacter,
} from '../../src/state/characters';
import { adjustCounter } from '../../src/state/combat';
import {
  type CharacterHandle,
  createActiveCharacterHandle,
  createSavedCharacterHandle,
} from '../../src/state/editing';
import { purgeCharacter } from '../../src/state/purge-character';
import { restoreBackup } from '../../src/state/restore-backup';
import { applyRules } from '../../src/state/table-rules';
import { DATABASE_NAME } from '../../src/storage/database';
import { makeCharacter, makeSkill, makeSkillRequest } from '../support/characters';
import { closeBrowser, openBrowser, openTab, readStoredIds, syncAllTabs } from '../support/tab';
import { undoStep, withFields } from './helpers';

const HIT_POINTS = createCounter('Hit points', { max: 20 });
const ANN = makeCharacter({
  id: 'ann',
  name: 'Ann',
  editedAt: 1000,
  skills: [makeSkill('Prowl', 25), makeSkill('Cook', 35)],
  pins: [makeSkillRequest('Prowl')],
  counters: [HIT_POINTS],
});
const BO = makeCharacter({ id: 'bo', name: 'Bo' });

let tab: App;
let ann: CharacterHandle;
beforeEach(async () => {
  openBrowser();
  tab = await openTab();
  saveCharacter(tab, BO);
  saveCharacter(tab, ANN);
  ann = createActiveCharacterHandle(tab);
  await syncAllTabs();
});
afterEach(closeBrowser);

const applyHit = (amount) =>
  adjustCounter(tab, ann, { type: 'hit', counterId: HIT_POINTS.id, amount });

test('editing an inactive character persists and does not make it active', async () => {
  createSavedCharacterHandle(tab, BO).edit(withFields({ level: 3 }));
  expect(tab.activeCharacter.value).toEqual(ANN);
  await syncAllTabs();
  const restartedTab = await openTab();
  expect(restartedTab.activeCharacter.value).toEqual(ANN);
  expect(findSavedCharacter(restartedTab, 'bo').level).toBe(3);
});

test('Undo reverts only its own change, even when another character is active', () => {
  ann.edit(withFields({ level: 5 }));
  ann.edit((previous) => removeSkill(previous, hashNameToId('Prowl')));
  expect(ann.character.pins).toEqual([]);
  openCharacter(tab, BO);
  undoStep(tab);
  expect(ann.character).toEqual({
    ...ANN,
    level: 5,
    editedAt: expect.any(Number),
    lineage: expect.any(Array),
  });
  expect(tab.activeCharacter.value).toEqual(BO);
});

test('Undo of a hit reverts only that hit', () => {
  applyHit(5);
  applyHit(3);
  undoStep(tab);
  expect(ann.character.counters[0].spent).toBe(5);
});

test('a sheet edit updates editedAt, but a hit or a pin does not', () => {
  vi.spyOn(Date, 'now').mockReturnValue(9000);
  applyHit(5);
  ann.edit((previous) => togglePin(previous, PERCEPTION_REQUEST));
  expect(ann.character).toMatchObject({ editedAt: 1000, counters: [{ spent: 5 }], pins: [{}, {}] });
  ann.edit(withFields({ level: 2 }));
  expect(ann.character.editedAt).toBe(9000);
});

test('an edit that exceeds a limit shows an error and changes nothing', () => {
  const skills = Array.from({ length: 501 }, (_, index) => makeSkill(`Skill ${index}`, 30));
  expect(ann.edit(withFields({ skills }))).toBeUndefined();
  expect(tab.activeNotice.value.isError).toBe(true);
  expect(ann.character).toEqual(ANN);
});

test('editing a linked character does not modify the saved character with the same id', () => {
  tab.setActiveCharacter({ ...ANN, level: 7 }, true);
  createActiveCharacterHandle(tab).edit(withFields({ name: 'Anna' }));
  expect(tab.activeCharacter.value).toMatchObject({ level: 7, name: 'Anna' });
  expect(findSavedCharacter(tab, 'ann')).toEqual(ANN);
});

test('a character deleted in another tab is closed and rejects edits', async () => {
  deleteCharacter(await openTab(), ANN);
  await syncAllTabs();
  expect(tab.activeCharacter.value).toEqual(BO);
  expect(ann.isDeleted).toBe(true);
  expect(ann.edit(withFields({ level: 2 }))).toBeUndefined();
  expect(tab.deletedCharacters.value).toEqual([ANN]);
});

test('a delete and its Undo use the latest version, not the stale argument', () => {
  ann.edit(withFields({ level: 5 }));
  deleteCharacter(tab, ANN);
  expect(tab.deletedCharacters.value[0].level).toBe(5);
  undoStep(tab);
  expect(tab.activeCharacter.value.level).toBe(5);
});

test('erasing a character also erases its revisions, in every tab', async () => {
  const otherTab = await openTab();
  saveCharacter(tab, { ...ANN, level: 2 });
  deleteCharacter(tab, ann.character);
  await syncAllTabs();
  expect(otherTab.store.listIds('characters')).toHaveLength(3);
  await purgeCharacter(tab, ANN);
  await syncAllTabs();
  expect(otherTab.store.listIds('characters')).toEqual(['bo']);
  expect(await readStoredIds(tab, 'characters')).toEqual(['bo']);
});

test('the active character closes when its delete and erase messages arrive together', async () => {
  const otherTab = await openTab();
  deleteCharacter(tab, ANN);
  await purgeCharacter(tab, ANN);
  await syncAllTabs();
  expect(otherTab.activeCharacter.value).toEqual(BO);
});

test('the backup reminder starts at the first sheet edit and lasts until a backup', async () => {
  addCharacter(tab, makeCharacter({ name: 'Just pasted' }));
  ann.edit((previous) => togglePin(previous, PERCEPTION_REQUEST));
  ann.edit(withFields({ counters: [{ ...HIT_POINTS, spent: 3 }] }));
  expect(hasEditsSinceBackup(tab)).toBe(false);
  ann.edit(withFields({ level: 2 }));
  await syncAllTabs();
  const restartedTab = await openTab();
  expect(hasEditsSinceBackup(restartedTab)).toBe(true);
  (await createBackupFile(restartedTab)).markAsSaved();
  expect(hasEditsSinceBackup(restartedTab)).toBe(false);
});

test('a deleted character does not trigger the backup reminder', () => {
  ann.edit(withFields({ level: 2 }));
  deleteCharacter(tab, ANN);
  expect(hasEditsSinceBackup(tab)).toBe(false);
});

test('an edit made after a backup file was built keeps the backup reminder', async () => {
  ann.edit(withFields({ level: 2 }));
  const { markAsSaved } = await createBackupFile(tab);
  ann.edit(withFields({ level: 3 }));
  markAsSaved();
  expect(hasEditsSinceBackup(tab)).toBe(true);
});

test('a refused change of rules shows its error, not the success notice', () => {
  const rules = { ...ANN.rules, staticSkills: ['x'.repeat(100_000)] };
  applyRules(tab, rules, [ann], rules);
  expect(ann.character).toEqual(ANN);
  expect(tab.activeNotice.value.isError).toBe(true);
});

test('restoring a backup of an edited character leaves no backup reminder', async () => {
  ann.edit(withFields({ level: 2 }));
  await syncAllTabs();
  const backup = (await readBackupFile((await createBackupFile(tab)).file)).value;
  ann.edit(withFields({ level: 3 }));
  await restoreBackup(tab, backup, new Map([['ann', 'useBackup']]));
  expect([ann.character.level, hasEditsSinceBackup(tab)]).toEqual([2, false]);
});

test('a tab is marked as outdated and keeps its edits once the database is upgraded', async () => {
  await syncAllTabs();
  (await openDB(DATABASE_NAME, 99)).close();
  ann.edit(withFields({ level: 2 }));
  await tab.persistence.synchronize();
  expect([tab.persistence.isOutdated.value, ann.character.level]).toEqual([true, 2]);
});
