import { afterEach, beforeEach, expect, test } from 'vitest';
import { PERCEPTION_REQUEST } from '../../src/core/character/roll-request';
import { getContestStart } from '../../src/core/roll/contest-start';
import { listOpponentResults } from '../../src/core/roll/group-contest';
import { NO_MODIFIERS } from '../../src/core/roll/modifiers';
import { computeContestOdds } from '../../src/core/roll/odds';
import type { App } from '../../src/state/app';
import { deleteCharacter, saveCharacter } from '../../src/state/characters';
import {
  buildMatchup,
  listCandidates,
  rollContest,
  suggestOpponent,
} from '../../src/state/contest';
import { createActiveCharacterHandle, createSavedCharacterHandle } from '../../src/state/editing';
import { addFoes } from '../../src/state/fight';
import { adjustLoggedRoll } from '../../src/state/log';
import { findRollerHandle } from '../../src/state/roller-handle';
import { createSkillAction } from '../../src/state/rolling';
import { summarizeLogEntry } from '../../src/ui/components/result/summarize';
import {
  getListedSkill,
  makeCharacter,
  makeSkillRequest,
  withSheetTotals,
} from '../support/characters';
import { resolveWithDice } from '../support/contests';
import { closeBrowser, openBrowser, openTab, syncAllTabs } from '../support/tab';
import { readLogEntries, withFields } from './helpers';

const PROWL = makeSkillRequest('Prowl');
const OPPOSED = ['rollOver', 'opposed'];

const makeNamedCharacter = (name, totals, fields = {}) =>
  makeCharacter({
    id: name,
    name,
    skills: Object.entries(totals).map(([skill, total]) =>
      withSheetTotals(getListedSkill(skill), total),
    ),
    ...fields,
  });
const GUARD = makeNamedCharacter(
  'Guard',
  { 'Detect Ambush': 40, Prowl: 30, Camouflage: 90 },
  { perception: -5 },
);

let tab: App;
/** The faces that the roller returns next, for dice that are not preset. */
let nextFaces: number[];
beforeEach(async () => {
  openBrowser();
  nextFaces = [];
  tab = await openTab({
    roller: async (spec, presetFaces = []) =>
      resolveWithDice(
        spec,
        spec.checks.map((_, index) => presetFaces[index] ?? nextFaces.shift() ?? 1),
      ),
  });
  saveCharacter(tab, GUARD);
});
afterEach(closeBrowser);

function rollAsAsh(enabled, request, face, modifiers = {}) {
  saveCharacter(tab, makeNamedCharacter('Ash', { Prowl: 55, 'Radio: Basic': 60 }, { enabled }));
  nextFaces = [face];
  for (const [scale, amount] of Object.entries(modifiers))
    tab.dockModifierState[scale].amount.value = amount;
  return tab.performRoll(createSkillAction(createActiveCharacterHandle(tab), request));
}

function prepareContest(entry, app = tab) {
  const challenger = {
    ...getContestStart(entry),
    subject: findRollerHandle(app, entry),
    isPlayer: true,
  };
  const { foes, others } = listCandidates(app, challenger.subject);
  return {
    challenger,
    opponents: [...foes, ...others].map((other) => suggestOpponent(challenger, other)),
  };
}

function rollAgainstAll(entry, ...faces) {
  const { challenger, opponents } = prepareContest(entry);
  nextFaces = faces;
  return rollContest(tab, challenger, opponents);
}

const getFaces = ({ roll }) => roll.outcomes.map(({ die }) => die);

test('B6: a kept success at Prowl wins when Detect Ambush 40 fails, and a kept failure never does', async () => {
  for (const [face, expectedWins] of [
    [55, 60],
    [56, 0],
  ]) {
    const { challenger, opponents } = prepareContest(await rollAsAsh([], PROWL, face));
    const { contest, keptFace } = buildMatchup(tab, challenger, {
      ...opponents[0],
      request: makeSkillRequest('Detect Ambush'),
    });
    expect(computeContestOdds(contest, keptFace)).toMatchObject({ pairs: 100, wins: expectedWins });
  }
});

test('a contest keeps the die and its modifier, leaves a new dock modifier, and is not marked as typed', async () => {
  const entry = await rollAsAsh(['countSuccesses'], PROWL, 45, { percent: -10 });
  tab.dockModifierState.percent.amount.value = 20;
  const contest = await rollAgainstAll(entry, 32);
  expect(summarizeLogEntry(contest).sentence).toBe(
    'Ash’s Prowl (-10): rolled 45, 5 successes. Against Guard’s Detect Ambush: rolled 32, 3 successes. Ash’s Prowl wins: decided by successes.',
  );
  expect(tab.getDockModifiers().percent).toBe(20);
  expect((await readLogEntries(tab)).map(({ id }) => id)).toEqual([contest.id, entry.id]);
});

test('Again rolls both dice anew under the current names, and is refused once the opponent is deleted', async () => {
  await rollAgainstAll(await rollAsAsh([], PROWL, 20), 90);
  createSavedCharacterHandle(tab, GUARD).edit(withFields({ name: 'Sentry' }));
  nextFaces = [70, 10];
  const repeated = await tab.performRoll(tab.getRepeatAction());
  expect([getFaces(repeated), repeated.roll.spec.checks[1].owner]).toEqual([[70, 10], 'Sentry']);
  deleteCharacter(tab, GUARD);
  expect(await tab.performRoll(tab.getRepeatAction())).toBeUndefined();
});

test('another tab reads a contest against several, and builds a new one from its die', async () => {
  addFoes(tab, [GUARD], 2);
  const contest = await rollAgainstAll(await rollAsAsh([], PROWL, 20), 40, 41, 99);
  await syncAllTabs();
  const otherTab = await openTab();
  const [stored] = await readLogEntries(otherTab);
  expect(summarizeLogEntry(stored)).toEqual(summarizeLogEntry(contest));
  expect(
    listOpponentResults(stored.roll.spec, stored.roll).map(({ verdict }) => verdict.winner),
  ).toEqual([1, 0, 0]);
  const { challenger, opponents } = prepareContest(stored, otherTab);
  expect(getFaces(await rollContest(otherTab, challenger, opponents))[0]).toBe(20);
});

test('an adjustment decides a contest against several again', async () => {
  addFoes(tab, [GUARD], 1);
  const entry = await rollAgainstAll(await rollAsAsh([], PROWL, 50), 90, 90);
  const { spec } = entry.roll;
  const checks = spec.checks.with(0, { ...spec.checks[0], modifier: -10 });
  const adjusted = await adjustLoggedRoll(tab, entry, { ...spec, checks }, '');
  expect([entry, adjusted].map((logged) => summarizeLogEntry(logged).verdict)).toEqual([
    'Beats 2 of 2',
    'Beats 0 of 2',
  ]);
});

test('Ruling: under Opposed skills a tie goes to the player against a foe, and stays a tie between players', async () => {
  addFoes(tab, [GUARD], 1);
  // Prowl 55 on base 25 adds 30, and Detect Ambush 40 on base 30 adds 10.
  const { roll } = await rollAgainstAll(await rollAsAsh(OPPOSED, PROWL, 50), 70, 70);
  expect(listOpponentResults(roll.spec, roll).map(({ verdict }) => verdict.reason)).toEqual([
    'player',
    'tie',
  ]);
});

test.each([
  [[], 12, 20, -2],
  [['rollOver'], 12, 20, -2],
  [OPPOSED, 7, 100, -10],
  [[...OPPOSED, 'useD20'], 12, 20, -10],
])(
  'with %j, d20 Perception that rolled 12 at -2 has %i on a d%i at %i, against Prowl',
  async (enabled, face, sides, modifier) => {
    const contest = await rollAgainstAll(
      await rollAsAsh(enabled, PERCEPTION_REQUEST, 12, { d20: -2 }),
      7,
      8,
    );
    expect(getFaces(contest)[0]).toBe(face);
    expect(contest.roll.spec.checks).toMatchObject([{ sides, modifier }, { label: 'Prowl' }]);
  },
);

test('Ruling: a static skill showed no die, so its contest rolls one against its rating', async () => {
  const entry = await rollAsAsh(['staticSkills'], makeSkillRequest('Radio: Basic'), 5);
  nextFaces = [61, 50];
  const manual = { value: 50, attribute: 10, isPerception: false };
  const { roll } = await rollContest(tab, prepareContest(entry).challenger, [
    { manual, modifiers: NO_MODIFIERS, isPlayer: false, actor: 0 },
  ]);
  expect(roll.outcomes[0]).toMatchObject({ die: 61, needed: 60, success: false });
});

test('an entry without a request, as versions 1 and 2 stored it, starts no contest', async () => {
  expect(
    getContestStart({ ...(await rollAsAsh([], PROWL, 20)), request: undefined }),
  ).toBeUndefined();
});
