import { expect, vi } from 'vitest';
import { createLevelDraft } from '../../src/core/advancement/level-up';
import { listRaiseOptions } from '../../src/core/advancement/raises';
import { revertLevel } from '../../src/core/advancement/revert-level';
import { applyActiveForm } from '../../src/core/character/forms';
import { GEAR_LIST_NAMES } from '../../src/core/character/gear';
import {
  createCounter,
  createFireMode,
  createForm,
  createMove,
  createWeapon,
} from '../../src/core/character/gear-factories';
import { togglePin } from '../../src/core/character/pins';
import { addSkill, removeSkill, updateSkill } from '../../src/core/character/skill-edits';
import { listDefences } from '../../src/core/combat/attacks';
import { listCombatOptions } from '../../src/core/combat/combat-options';
import { buildCombatRoll } from '../../src/core/combat/combat-roll';
import { getActiveCounters, getRemainingAmount } from '../../src/core/combat/counters';
import { listRestCounters } from '../../src/core/combat/rest';
import { hashNameToId, updateById, withoutId } from '../../src/core/id';
import { buildSkillCheck } from '../../src/core/rating/checks';
import { listSkillRollOptions } from '../../src/core/rating/skill-roll-options';
import { PRESETS } from '../../src/core/rules/presets';
import { SWITCH_IDS } from '../../src/core/rules/switches';
import { readBackupFile } from '../../src/formats/backup/backup';
import { createLink } from '../../src/formats/link/create-link';
import { createRandomId } from '../../src/platform/random-id';
import { createBackupFile } from '../../src/state/backups';
import {
  addCharacter,
  deleteCharacter,
  openCharacter,
  undeleteCharacter,
} from '../../src/state/characters';
import { adjustCounter, changeForm, createCombatAction, takeRest } from '../../src/state/combat';
import { createCombatantHandle } from '../../src/state/editing';
import { addEffectLine, endEffect, startMeleeFor } from '../../src/state/effects';
import {
  createDefenceAction,
  createTargetHandle,
  findActiveExchange,
  selectTarget,
  startUndefendedExchange,
  takeDamage,
} from '../../src/state/exchange';
import {
  addFoes,
  addNameOnlyRow,
  advanceTurn,
  endFight,
  passTurn,
  removeFightRow,
  rollAllInitiative,
  setPartyMembership,
  startNewMelee,
} from '../../src/state/fight';
import { applyStep, findStep } from '../../src/state/history';
import { openLink } from '../../src/state/launch';
import { commitLevelUp } from '../../src/state/level-drafts';
import { applyLinkUpdate, savePreviewedCharacter } from '../../src/state/linked-characters';
import { purgeCharacter } from '../../src/state/purge-character';
import { CONFLICT_RESOLUTIONS, restoreBackup } from '../../src/state/restore-backup';
import { listCharacterRevisions, restoreCharacterRevision } from '../../src/state/revisions';
import { createSkillAction } from '../../src/state/rolling';
import { applyRules } from '../../src/state/table-rules';
import { deleteTask, listTasks, rollTaskCheck, saveTask } from '../../src/state/tasks';
import { createVeteran } from '../core/character/veteran';
import { getListedSkill } from '../support/characters';
import { makePointsChoice, makeSpecializeChoice } from '../support/levels';

const SKILLS = ['Prowl', 'Acrobatics', 'Climbing', 'Cook', 'Swimming', 'W.P. Sword'];
/** Includes names of real skills, counters and moves, to detect logic that depends on a name. */
const NAMES = [...SKILLS, 'Language: Elven', 'Hit points', 'S.D.C.', 'Strike', 'Actions', 'Zed'];
const EFFECT_LINES = ['stunned -4, 2 melees', 'Ward 10 M.D.C.', 'Haste +2 actions, 1 melee'];
const NUMBERS = [1, 3, 9, 16, 24];
const DAY_MS = 24 * 60 * 60 * 1000;

/** The veteran starts below zero hit points, and would never get a turn. */
export function createFighter(name) {
  const veteran = createVeteran();
  const counters = updateById(veteran.counters, hashNameToId('Hit points'), { spent: 2 });
  return { ...veteran, name, counters };
}

const patchCharacter = (subject, fields) => subject.edit((current) => ({ ...current, ...fields }));

const listAllRollOptions = (character) => [
  ...listSkillRollOptions(character),
  ...listCombatOptions(character),
];

function getNumericSnapshot(character) {
  const rolls = listAllRollOptions(character).map(({ request }) => [
    request,
    buildSkillCheck(character, request) ?? buildCombatRoll(character, request),
  ]);
  expect(rolls.some(([, roll]) => roll?.terms)).toBe(true);
  const omitLabels = (key, value) => (key === 'label' || key === 'name' ? undefined : value);
  return JSON.parse(
    JSON.stringify([rolls, getActiveCounters(character).map(getRemainingAmount)], omitLabels),
  );
}

const pickSkillRequest = ({ character, pickRandom }) =>
  pickRandom(listSkillRollOptions(character).filter(({ request }) => request.kind === 'skill'))
    .request;

/** The active character or a foe. */
const pickCombatant = ({ app, subject, pickRandom }) =>
  pickRandom([
    subject,
    subject,
    ...app.activeFight.value.foes.map((foe) => createCombatantHandle(app, foe, 'foes')),
  ]);

const listRowsWithCharacter = (app) => app.fightRows.value.filter(({ character }) => character);

/** Returns the active exchange, unless its damage was taken. */
function findOpenExchange(app) {
  const active = findActiveExchange(app);
  return active?.exchange.taken ? undefined : active;
}

const createCounterStep = (type, amounts, weight) => ({
  weight,
  run(context) {
    const { app, pickRandom } = context;
    const subject = pickCombatant(context);
    const counterId = pickRandom(getActiveCounters(subject.character)).id;
    adjustCounter(app, subject, { type, counterId, amount: pickRandom(amounts) });
  },
});

const createHistoryStep = (direction, weight) => ({
  weight,
  canRunWithoutCharacter: true,
  canRun: ({ app }) => findStep(app, direction),
  run: ({ app }) => applyStep(app, direction, findStep(app, direction)),
});

const createClockStep = (offsetMs) => ({
  canRunWithoutCharacter: true,
  run: () => vi.setSystemTime(Date.now() + offsetMs),
});

/**
 * The steps of a walk. `run` receives the `tab`, its `app`, the active `character` and its handle
 * `subject`, `pickRandom` and the `walk`. A step is eligible if `canRun` is absent or returns a
 * truthy value. One that moves a counter through a new action also needs a rule in `COUNTER_RULES`.
 * A step with `managesTabs` runs without an injected fault.
 */
export const STEPS = {
  'edit a field': {
    weight: 2,
    run: ({ subject, character, pickRandom }) =>
      patchCharacter(
        subject,
        pickRandom([
          { perception: pickRandom(NUMBERS) },
          { notes: pickRandom(NAMES) },
          {
            attributes: {
              ...character.attributes,
              [pickRandom(['iq', 'pp'])]: pickRandom(NUMBERS),
            },
          },
        ]),
      ),
  },
  'type into a field': {
    run({ subject, pickRandom }) {
      for (const notes of ['a', 'ab', pickRandom(['abc', ''])]) patchCharacter(subject, { notes });
    },
  },
  'edit a skill': {
    run: ({ subject, character, pickRandom }) =>
      subject.edit((current) =>
        updateSkill(current, pickRandom(character.skills).id, { classBonus: pickRandom(NUMBERS) }),
      ),
  },
  'add a skill': {
    run: ({ subject, pickRandom }) =>
      subject.edit((current) => addSkill(current, getListedSkill(pickRandom(SKILLS)))),
  },
  'remove a skill': {
    canRun: ({ character }) => character.skills.length > 5,
    run: ({ subject, character, pickRandom }) =>
      subject.edit((current) => removeSkill(current, pickRandom(character.skills).id)),
  },
  rename: {
    run({ subject, character, pickRandom }) {
      const list = pickRandom(
        ['skills', 'skills', ...GEAR_LIST_NAMES].filter((kind) => character[kind].length),
      );
      const [{ id }, name] = [pickRandom(character[list]), pickRandom(NAMES)];
      if (list === 'skills') subject.edit((current) => updateSkill(current, id, { name }));
      else patchCharacter(subject, { [list]: updateById(character[list], id, { name }) });
      expect(getNumericSnapshot(subject.character)).toEqual(getNumericSnapshot(character));
    },
  },
  pin: {
    run: ({ subject, character, pickRandom }) =>
      subject.edit((current) =>
        togglePin(current, pickRandom(listAllRollOptions(character)).request),
      ),
  },
  'gain a level': {
    run: ({ app, subject, character, pickRandom }) =>
      commitLevelUp(app, subject, {
        ...createLevelDraft(character),
        choices: [
          makePointsChoice(pickRandom(SKILLS), 3),
          makeSpecializeChoice(pickRandom(SKILLS)),
          {
            kind: 'raise',
            ...pickRandom(Object.values(listRaiseOptions(character, character.formId)).flat())
              .target,
            amount: 2,
          },
        ],
        newSkills: pickRandom([[], [getListedSkill(pickRandom(SKILLS))]]),
      }),
  },
  'revert a level': { run: ({ subject }) => subject.edit(revertLevel) },
  'switch rules': {
    run({ app, subject, character: { rules }, pickRandom }) {
      const id = pickRandom(SWITCH_IDS);
      const toggledIds = SWITCH_IDS.filter(
        (switchId) => rules.enabled.includes(switchId) !== (switchId === id),
      );
      const enabled = pickRandom([toggledIds, pickRandom(Object.values(PRESETS)).enabled]);
      applyRules(app, { ...rules, enabled }, [subject]);
    },
  },
  'add a form': {
    canRun: ({ character }) => character.forms.length < 3,
    run({ subject, character, pickRandom }) {
      const form = createForm('Suit', {
        id: createRandomId(),
        damageBonus: pickRandom([null, 4]),
        moves: [createMove('Strike', { bonus: pickRandom(NUMBERS), actions: 1 })],
        counters: [
          createCounter('Actions', { kind: 'actions', max: 6 }),
          createCounter('Drum', { kind: 'ammo', max: 40 }),
        ],
        weapons: [
          createWeapon('Rail gun', {
            kind: 'ranged',
            damage: '1D4',
            ammoId: hashNameToId('Drum'),
            fireModes: [createFireMode('Burst', { shots: 30 })],
            fireModeId: pickRandom([null, hashNameToId('Burst')]),
          }),
        ],
      });
      patchCharacter(subject, { forms: [...character.forms, form] });
    },
  },
  'switch form': {
    weight: 3,
    canRun: ({ character }) => character.forms.length,
    run: ({ subject, character, pickRandom }) =>
      changeForm(subject, pickRandom([null, ...character.forms.map(({ id }) => id)])),
  },
  'remove a form': {
    weight: 2,
    canRun: ({ character }) => character.forms.length,
    run: ({ subject, character: { forms }, pickRandom }) =>
      patchCharacter(subject, { forms: withoutId(forms, pickRandom(forms).id) }),
  },

  'roll a skill': {
    run: (context) =>
      context.app.performRoll(createSkillAction(context.subject, pickSkillRequest(context))),
  },
  'attack or cast': {
    weight: 5,
    run(context) {
      const subject = pickCombatant(context);
      const { request } = context.pickRandom(
        listCombatOptions(subject.character).filter(
          ({ request }) => buildCombatRoll(subject.character, request)?.costs?.length,
        ),
      );
      return context.app.performRoll(createCombatAction(subject, request));
    },
  },
  'take a hit': createCounterStep('hit', NUMBERS, 4),
  heal: createCounterStep('restore', [undefined, ...NUMBERS], 2),
  'correct a counter': createCounterStep('set', NUMBERS, 1),
  rest: {
    run({ app, subject, character, pickRandom }) {
      const counters = listRestCounters(character).filter(() => pickRandom([true, true, false]));
      takeRest(
        app,
        subject,
        counters.map(({ id }) => id),
      );
    },
  },

  'add an effect': {
    weight: 3,
    run: (context) =>
      expect(
        addEffectLine(context.app, [pickCombatant(context)], context.pickRandom(EFFECT_LINES)),
      ).toBe(true),
  },
  'end an effect': {
    weight: 2,
    canRun: ({ character }) => character.effects?.length,
    run: ({ subject, character, pickRandom }) => endEffect(subject, pickRandom(character.effects)),
  },
  'start a melee for a character': { run: ({ app, subject }) => startMeleeFor(app, subject) },

  'attack from a row': {
    weight: 4,
    canRun: ({ app }) => listRowsWithCharacter(app).length,
    run({ app, pickRandom }) {
      const { character, isFoe } = pickRandom(listRowsWithCharacter(app));
      const attacker = createCombatantHandle(app, character, isFoe ? 'foes' : 'characters');
      const { id } = pickRandom(applyActiveForm(character).weapons);
      return app.performRoll(createCombatAction(attacker, { kind: 'weapon', id }), [
        pickRandom([3, 12, 20]),
        1,
      ]);
    },
  },
  'start an undefended exchange': {
    weight: 2,
    run: ({ app, subject, pickRandom }) =>
      startUndefendedExchange(app, subject, {
        damage: { amount: pickRandom([...NUMBERS, 250]), isMega: pickRandom([true, false]) },
      }),
  },
  'select a target': {
    weight: 30,
    canRun: ({ app }) =>
      findOpenExchange(app) && !findOpenExchange(app).exchange.target && app.fightRows.value.length,
    run: ({ app, pickRandom }) =>
      selectTarget(app, findOpenExchange(app), pickRandom(app.fightRows.value)),
  },
  'roll a defence': {
    weight: 30,
    canRun({ app }) {
      const active = findOpenExchange(app);
      return active && !active.exchange.defence && createTargetHandle(app, active);
    },
    run({ app, pickRandom }) {
      const active = findOpenExchange(app);
      const target = createTargetHandle(app, active);
      const defence = pickRandom(listDefences(target.character));
      return app.performRoll(createDefenceAction(app, active, target, defence), [
        pickRandom([2, 19]),
      ]);
    },
  },
  'take the damage': {
    weight: 30,
    canRun: ({ app }) => findOpenExchange(app)?.exchange.defence,
    run: ({ app, pickRandom }) => takeDamage(app, findOpenExchange(app), pickRandom([true, false])),
  },

  'join or leave the party': {
    weight: 2,
    run: ({ app, character, pickRandom }) =>
      setPartyMembership(app, [character.id], pickRandom([true, true, false])),
  },
  'add foes': {
    weight: 2,
    canRun: ({ app }) => app.activeFight.value.foes.length < 3,
    run: ({ app, pickRandom }) => addFoes(app, [createFighter('Orc')], pickRandom([1, 2])),
  },
  'add a named combatant': {
    run: ({ app, pickRandom }) => addNameOnlyRow(app, 'Guard', pickRandom([null, ...NUMBERS])),
  },
  'remove a combatant': {
    canRun: ({ app }) => app.activeFight.value.foes.length,
    run: ({ app, pickRandom }) =>
      removeFightRow(
        app,
        pickRandom(app.fightRows.value.filter(({ isFoe, character }) => isFoe || !character)),
      ),
  },
  'roll initiative': {
    weight: 2,
    canRun: ({ app }) => app.fightRows.value.length,
    run: ({ app }) => rollAllInitiative(app),
  },
  'next turn': {
    weight: 6,
    canRun: ({ app }) => app.activeFight.value.melee,
    run: ({ app }) => advanceTurn(app),
  },
  'pass the turn': {
    weight: 2,
    canRun: ({ app }) => app.activeFight.value.melee,
    run: ({ app }) => passTurn(app),
  },
  'new melee': { run: ({ app }) => startNewMelee(app) },
  'end the fight': {
    canRun: ({ app }) => app.activeFight.value.melee,
    run: ({ app }) => endFight(app),
  },

  'add a task': {
    run: (context) =>
      saveTask(context.app, {
        ...{ id: createRandomId(), name: 'Repair', editedAt: Date.now(), goal: 20, checks: [] },
        ...{ time: 1, timeUnit: 'hour', modifier: 0 },
        characterId: context.character.id,
        workers: [{ characterId: context.character.id, request: pickSkillRequest(context) }],
      }),
  },
  'edit a task': {
    weight: 3,
    canRun: ({ app }) => listTasks(app).length,
    run: ({ app, pickRandom }) =>
      saveTask(app, { ...pickRandom(listTasks(app)), modifier: pickRandom(NUMBERS) }),
  },
  'roll a task check': {
    weight: 2,
    canRun: ({ app }) => listTasks(app).length,
    run(context) {
      const { app, subject, pickRandom } = context;
      const task = pickRandom(listTasks(app));
      return rollTaskCheck(app, task, subject, pickSkillRequest(context), null);
    },
  },
  'delete a task': {
    canRun: ({ app }) => listTasks(app).length,
    run: ({ app, pickRandom }) => deleteTask(app, pickRandom(listTasks(app))),
  },

  undo: createHistoryStep('undo', 8),
  redo: createHistoryStep('redo', 20),

  'share a link': {
    weight: 2,
    async run({ walk, character, pickRandom }) {
      const link = await createLink('', { character, withNotes: pickRandom([true, false]) });
      walk.links.push(link.value);
    },
  },
  'update from a link': {
    weight: 3,
    canRunWithoutCharacter: true,
    canRun: ({ walk }) => walk.links.length,
    async run({ app, walk, pickRandom }) {
      expect(await openLink(app, pickRandom(walk.links))).toBeUndefined();
      await savePreviewedCharacter(app);
      const { linked } = app.linkConflict.value ?? {};
      app.linkConflict.value = undefined;
      if (linked) applyLinkUpdate(app, linked, pickRandom([true, false]));
    },
  },
  'back up': {
    weight: 2,
    async run({ app, walk }) {
      const { file, markAsSaved } = await createBackupFile(app);
      walk.backups.push(file);
      markAsSaved();
    },
  },
  'restore a backup': {
    weight: 2,
    canRunWithoutCharacter: true,
    canRun: ({ walk }) => walk.backups.length,
    async run({ app, walk, pickRandom }) {
      const { value: backup } = await readBackupFile(pickRandom(walk.backups));
      expect(backup.unreadable).toEqual([]);
      const resolutions = backup.characters.map(({ id }) => [id, pickRandom(CONFLICT_RESOLUTIONS)]);
      await restoreBackup(app, backup, new Map(resolutions));
    },
  },
  'restore a revision': {
    weight: 6,
    canRunWithoutCharacter: true,
    canRun: ({ app }) => listCharacterRevisions(app).length,
    run: ({ app, pickRandom }) =>
      restoreCharacterRevision(app, pickRandom(listCharacterRevisions(app)).data),
  },

  'add a character': {
    canRunWithoutCharacter: true,
    canRun: ({ app }) => app.savedCharacters.value.length < 3,
    run: ({ app, pickRandom }) => addCharacter(app, createFighter(pickRandom(['Ada', 'Bo']))),
  },
  'open another character': {
    run: ({ app, pickRandom }) => openCharacter(app, pickRandom(app.savedCharacters.value)),
  },
  'delete a character': { weight: 2, run: ({ app, character }) => deleteCharacter(app, character) },
  'undelete a character': {
    weight: 2,
    canRunWithoutCharacter: true,
    canRun: ({ app }) => app.deletedCharacters.value.length,
    run: ({ app, pickRandom }) => undeleteCharacter(app, pickRandom(app.deletedCharacters.value)),
  },
  'remove for good': {
    weight: 2,
    canRunWithoutCharacter: true,
    canRun: ({ app }) => app.deletedCharacters.value.length,
    async run({ app, tab, walk, pickRandom }) {
      const character = pickRandom(app.deletedCharacters.value);
      await purgeCharacter(app, character);
      if (app.activeNotice.value.isError) return;
      const holders = [await walk.browser.readRecords()];
      // A failed update of the second copy is caught up by the next one.
      if (!tab.onStorageCall) holders.push((await walk.browser.readSecondCopy()).records);
      for (const key of holders.flatMap((records) => [...records.keys()]))
        expect(key).not.toMatch(new RegExp(`^history/|${character.id}`));
    },
  },

  'set the clock back': createClockStep(-400 * DAY_MS),
  'set the clock forward': createClockStep(300 * DAY_MS),
  reload: { managesTabs: true, canRunWithoutCharacter: true, run: ({ tab }) => tab.kill() },
  'wipe the database': {
    weight: 2,
    managesTabs: true,
    canRunWithoutCharacter: true,
    run: ({ walk }) => walk.wipeStorage({ keepsSecondCopy: true }),
  },
  'wipe the database and the second copy': {
    weight: 2,
    managesTabs: true,
    canRunWithoutCharacter: true,
    run: ({ walk }) => walk.wipeStorage({ keepsSecondCopy: false }),
  },
};
