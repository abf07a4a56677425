import { afterEach, beforeEach, expect, test } from 'vitest';
import { createLevelDraft } from '../../src/core/advancement/level-up';
import { createCounter } from '../../src/core/character/gear-factories';
import { PERCEPTION_REQUEST } from '../../src/core/character/roll-request';
import { buildPartyRoll } from '../../src/core/roll/party-roll';
import { createSingleRollSpec } from '../../src/core/roll/roll';
import { parseBackup } from '../../src/formats/backup/backup';
import type { App } from '../../src/state/app';
import {
  deleteCharacter,
  duplicateCharacter,
  findSavedCharacter,
  saveCharacter,
} from '../../src/state/characters';
import { adjustCounter } from '../../src/state/combat';
import { dispatch, setSetting } from '../../src/state/commands';
import { createActiveCharacterHandle } from '../../src/state/editing';
import { setPartyMembership } from '../../src/state/fight';
import { openLinkFromUrl } from '../../src/state/launch';
import { saveLevelDraft } from '../../src/state/level-drafts';
import {
  applyLinkUpdate,
  reconcileWithSaved,
  saveLinkedAsCopy,
  savePreviewedCharacter,
} from '../../src/state/linked-characters';
import { purgeCharacter } from '../../src/state/purge-character';
import { applySavedCorrections, finishReview } from '../../src/state/review-draft';
import {
  listCharacterRevisions,
  listTaskRevisions,
  restoreCharacterRevision,
  restoreTaskRevision,
} from '../../src/state/revisions';
import { createLogEntry } from '../../src/state/rolling';
import { listTasks, saveTask } from '../../src/state/tasks';
import { runRollJob } from '../../src/worker/job';
import { makeCharacter } from '../support/characters';
import { getErrorMessage } from '../support/error-message';
import {
  cacheEntries,
  closeBrowser,
  openBrowser,
  openTab,
  readStoredIds,
  readStoredRecord,
  syncAllTabs,
  syncTab,
} from '../support/tab';
import { createBackupText, createTask, getCharacterNames, restoreParts, toRecord } from './helpers';

const ANN = makeCharacter({ id: 'ann', name: 'Ann', level: 3, editedAt: 1000 });
const BO = makeCharacter({ id: 'bo', name: 'Bo' });

let tab: App;
beforeEach(async () => {
  openBrowser();
  tab = await openTab();
});
afterEach(closeBrowser);

test('an update from an older link keeps local wounds and pins, and stores level 6 as a revision', async () => {
  const localFields = {
    counters: [createCounter('Luck', { max: 3, spent: 2 })],
    pins: [PERCEPTION_REQUEST],
  };
  saveCharacter(tab, { ...ANN, ...localFields, level: 6 });
  applyLinkUpdate(tab, { ...ANN, counters: [createCounter('Luck', { max: 3 })] });
  await syncAllTabs();
  tab = await openTab();
  expect(tab.activeCharacter.value).toMatchObject({ level: 3, ...localFields });
  expect(listCharacterRevisions(tab).map(({ data }) => data.level)).toEqual([6]);
});

test('a deleted character that is saved again from its link still matches later links', async () => {
  saveCharacter(tab, ANN);
  deleteCharacter(tab, ANN);
  tab.setActiveCharacter(ANN, true);
  await savePreviewedCharacter(tab);
  expect(reconcileWithSaved(tab, { ...ANN, level: 4 })).toBe(true);
  expect(getCharacterNames(tab)).toEqual(['Ann']);
});

test('Keep both gives each copy a unique name, and links still match the original', async () => {
  saveCharacter(tab, ANN);
  saveLinkedAsCopy(tab, { ...ANN, level: 4 });
  saveLinkedAsCopy(tab, { ...ANN, level: 5 });
  await restoreParts(tab, { characters: [toRecord({ ...ANN, level: 6 })] }, { ann: 'keepBoth' });
  expect(getCharacterNames(tab).sort()).toEqual([
    'Ann',
    'Ann (copy 2)',
    'Ann (copy 3)',
    'Ann (copy)',
  ]);
  reconcileWithSaved(tab, { ...ANN, level: 7 });
  expect(tab.linkConflict.value.local).toEqual(ANN);
});

test('a counter change does not make a stale copy newer than a sheet edit', async () => {
  const luck = createCounter('Luck', { max: 3 });
  const ann = { ...ANN, counters: [luck], lineage: [{ deviceId: 'other', count: 1 }] };
  saveCharacter(tab, ann);
  adjustCounter(tab, createActiveCharacterHandle(tab), {
    type: 'hit',
    counterId: luck.id,
    amount: 1,
  });
  const edited = { ...ann, className: 'Thief', lineage: [{ deviceId: 'other', count: 2 }] };
  await restoreParts(tab, { characters: [toRecord(edited)] });
  expect(findSavedCharacter(tab, 'ann').className).toBe('Thief');
});

test.each([
  ['a second record', [toRecord(ANN), toRecord({ ...ANN, level: 1 })]],
  ['a damaged record', [toRecord({ id: 'ann', name: 'Ann' }), toRecord(ANN)]],
])('%s with the same id does not overwrite the valid record', async (_, characters) => {
  await restoreParts(tab, { characters });
  expect((await readStoredRecord(tab, 'characters', 'ann')).data).toEqual(ANN);
});

test('restoring 1,001 characters marks one as deleted, and no other action exceeds the limit', async () => {
  const characters = Array.from({ length: 1001 }, (_, index) =>
    toRecord({ ...BO, id: `c${index}` }),
  );
  expect(await restoreParts(tab, { characters })).toBe(true);
  duplicateCharacter(tab, BO);
  saveLinkedAsCopy(tab, BO);
  restoreCharacterRevision(tab, ANN);
  saveCharacter(tab, tab.deletedCharacters.value[0]);
  tab.setActiveCharacter(ANN, true);
  await savePreviewedCharacter(tab);
  expect([getCharacterNames(tab).length, tab.deletedCharacters.value.length]).toEqual([1000, 1]);
}, 30_000);

test('a task replaced by a restore is kept as a revision, and the two can be swapped', async () => {
  const getRevisionCheckCounts = () => listTaskRevisions(tab).map(({ data }) => data.checks.length);
  saveTask(tab, createTask('a'));
  await restoreParts(tab, { tasks: [toRecord(createTask('b', 'c'))] });
  expect(getRevisionCheckCounts()).toEqual([1]);
  restoreTaskRevision(tab, listTaskRevisions(tab)[0].data);
  expect([listTasks(tab)[0].checks.length, getRevisionCheckCounts()]).toEqual([1, [2]]);
});

test('an erased character is in no later backup, second copy or history, under any of its names', async () => {
  saveCharacter(tab, BO);
  saveCharacter(tab, { ...ANN, name: 'Annie' });
  saveCharacter(tab, ANN);
  const option = { label: 'Perception', request: PERCEPTION_REQUEST };
  const { spec } = buildPartyRoll([ANN, BO], option, { skills: [], moves: [] });
  for (const entry of [
    createLogEntry(BO, runRollJob({ id: 0, spec, manualDice: [5, 6] })),
    createLogEntry(ANN, { spec: createSingleRollSpec('Hit'), outcomes: [] }),
  ])
    dispatch(tab, [{ type: 'appendLogEntry', entry }]);
  saveTask(tab, createTask('Annie', 'Bo'));
  setPartyMembership(tab, ['ann', 'bo'], true);
  saveLevelDraft(tab, ANN, createLevelDraft(ANN));
  deleteCharacter(tab, ANN);
  await purgeCharacter(tab, ANN);
  const text = await createBackupText(tab);
  const secondCopyText = [...cacheEntries.values()].join();
  expect(secondCopyText).toContain('"Bo"');
  expect(text + secondCopyText).not.toMatch(/Ann|"ann|:ann/);
  expect(await readStoredIds(tab, 'history')).toEqual([]);
  const { log, tasks } = parseBackup(text).value;
  expect(log.map(({ roll }) => roll.spec.checks.map(({ owner }) => owner))).toEqual([
    ['Someone', 'Bo'],
  ]);
  expect(tasks[0].data.checks).toEqual(createTask('Someone', 'Bo').checks);
});

test('a character that another tab has undeleted is not erased', async () => {
  saveCharacter(tab, ANN);
  deleteCharacter(tab, ANN);
  await syncAllTabs();
  const otherTab = await openTab();
  saveCharacter(otherTab, ANN);
  await syncTab(otherTab);
  await purgeCharacter(tab, ANN);
  expect(await readStoredIds(tab, 'characters')).toEqual(['ann']);
  expect(tab.activeNotice.value.text).toContain('was not removed');
});

test('import corrections persist across a restart, apply only to their sheet and are excluded from backups', async () => {
  const parsedSheets = [{ text: 'Thief', annotations: [] }];
  const annotation = { spans: [{ start: 0, end: 5 }], fields: [{ kind: 'name', text: 'Thief' }] };
  const correctedSheets = [{ text: 'Thief', annotations: [annotation] }];
  const otherSheets = [{ text: 'Bo', annotations: [] }];
  setSetting(tab, 'reviewDraft', { name: 'Thief', sheets: correctedSheets });
  await syncAllTabs();
  tab = await openTab();
  expect(applySavedCorrections(tab, otherSheets)).toEqual(otherSheets);
  finishReview(tab, otherSheets);
  expect(applySavedCorrections(tab, parsedSheets)).toEqual(correctedSheets);
  expect(await createBackupText(tab)).not.toContain('Thief');
  finishReview(tab, parsedSheets);
  expect(applySavedCorrections(tab, parsedSheets)).toEqual(parsedSheets);
});

test.each([
  ['#top', false],
  ['#rules', false],
  ['#c2', true],
  ['#r2-abc', true],
])('the URL hash %s is reported as a truncated link: %s', async (hash, isTruncated) => {
  location.hash = hash;
  await openLinkFromUrl(tab);
  expect(/cut short/.test(getErrorMessage(tab.activeNotice.value ?? {}))).toBe(isTruncated);
});
