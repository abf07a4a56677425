import { afterEach, beforeEach, expect, test } from 'vitest';
import { withWorkerRequest } from '../../src/core/roll/task';
import type { App } from '../../src/state/app';
import { deleteCharacter, saveCharacter } from '../../src/state/characters';
import { type CharacterHandle, createActiveCharacterHandle } from '../../src/state/editing';
import { findTaskWorker, listTasks, rollTaskCheck, saveTask } from '../../src/state/tasks';
import { makeCharacter, makeSkill, makeSkillRequest } from '../support/characters';
import { closeBrowser, openBrowser, openTab, syncAllTabs } from '../support/tab';
import { createTask, undoStep } from './helpers';

const makeWorker = (id) =>
  makeCharacter({ id, name: id, enabled: ['countSuccesses'], skills: [makeSkill('Prowl', 40)] });
const PROWL = makeSkillRequest('Prowl');
const TASK = withWorkerRequest({ ...createTask(), characterId: 'bo' }, PROWL);

let tab: App;
let ann: CharacterHandle;

beforeEach(async () => {
  openBrowser();
  tab = await openTab();
  for (const id of ['bo', 'ann']) saveCharacter(tab, makeWorker(id));
  ann = createActiveCharacterHandle(tab);
  saveTask(tab, TASK);
});
afterEach(closeBrowser);

test('no other character rolls for a deleted worker, in the task or by Again, until Undo', async () => {
  await rollTaskCheck(tab, TASK, ann, PROWL, 35);
  deleteCharacter(tab, makeWorker('bo'));
  await rollTaskCheck(tab, TASK, ann, PROWL, 35);
  expect(listTasks(tab)[0].checks).toMatchObject([{ owner: 'bo' }]);
  expect(tab.getRepeatAction().buildSpec()).toBeUndefined();
  await undoStep(tab);
  expect(findTaskWorker(tab, TASK, ann).id).toBe('bo');
});

test('the requests that two tabs choose for two workers are both kept', async () => {
  await syncAllTabs();
  const otherTab = await openTab();
  const [boRequest, annRequest] = [{ ...PROWL, attribute: 'iq' }, makeSkillRequest('Cook')];
  saveTask(tab, withWorkerRequest(listTasks(tab)[0], boRequest));
  saveTask(
    otherTab,
    withWorkerRequest({ ...listTasks(otherTab)[0], characterId: 'ann' }, annRequest),
  );
  await syncAllTabs();
  await syncAllTabs();
  expect(listTasks(tab)[0].workers).toEqual([
    { characterId: 'bo', request: boRequest },
    { characterId: 'ann', request: annRequest },
  ]);
});
