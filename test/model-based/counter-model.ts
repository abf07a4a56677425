import { INITIATIVE_ID } from '../../src/core/character/gear';
import { buildCombatRoll } from '../../src/core/combat/combat-roll';
import { getActiveCounters } from '../../src/core/combat/counters';
import { listPoolCounters, toPoolCounterId } from '../../src/core/combat/effects';

// What each action does to the counters, restated from the rules. It shares no code with src/store
// or with the functions that move a counter. A ledger maps each counter's path to what it has spent.

const SDC_PER_MEGA_DAMAGE = 100;

const toPath = (key, formId, counterId) => `${key} ${formId ?? ''} ${counterId}`;

const listSpent = (key, character) =>
  [
    { id: null, counters: [...character.counters, ...listPoolCounters(character)] },
    ...character.forms,
  ].flatMap(({ id: formId, counters }) =>
    counters.map(({ id, spent }) => [toPath(key, formId, id), spent]),
  );

/** The ledger that `records` hold, without revisions. */
export const readLedger = (records) =>
  new Map(
    [...records]
      .filter(([key]) => /^(characters|foes)\/[^@]+$/.test(key))
      .flatMap(([key, { data }]) => listSpent(key, data)),
  );

/** The counters of one character in one form, whose amounts are read from and written to `ledger`. */
function listCounters(ledger, key, character) {
  const form = character.forms.find(({ id }) => id === character.formId);
  return getActiveCounters(character).map(({ id, kind, max, partOf }) => {
    const isOfForm = form?.counters.some((counter) => counter.id === id);
    const path = toPath(key, isOfForm ? form.id : null, id);
    const minimum = kind === 'hitPoints' ? Number.NEGATIVE_INFINITY : 0;
    const getRemaining = () => Math.max(minimum, max - (ledger.get(path) ?? 0));
    /** Returns the part of `amount` that the counter could not pay. */
    function spend(amount) {
      const paid = Math.min(amount, getRemaining() - minimum);
      if (paid) ledger.set(path, max - getRemaining() + paid);
      return amount - paid;
    }
    return { id, kind, max, partOf, path, getRemaining, spend };
  });
}

const findKind = (counters, kind) => counters.find((counter) => counter.kind === kind);

function replaceCounters(ledger, character) {
  const key = `characters/${character.id}`;
  for (const path of ledger.keys()) if (path.startsWith(`${key} `)) ledger.delete(path);
  for (const [path, spent] of listSpent(key, character)) ledger.set(path, spent);
}

/** Returns undefined if `target` is deleted or is only a name. */
function findTarget({ ledger, before }, target) {
  const key = `${target.collection}/${target.id}`;
  const { data: character, deleted = true } = before.get(key) ?? {};
  if (!deleted) return { key, character, counters: listCounters(ledger, key, character) };
}

/** What S.D.C. cannot absorb overflows to hit points. */
function applyHit(counters, counter, amount) {
  const excess = counter.spend(amount);
  if (counter.kind === 'sdc') findKind(counters, 'hitPoints').spend(excess);
}

function startOwnMelee(context, { target }) {
  const counters = findTarget(context, target)?.counters;
  if (counters) context.ledger.delete(findKind(counters, 'actions').path);
}

/** Covers the walk's characters, which have no A.R. and whose pools are all M.D.C. */
function takeDamage(context, { isHalved }) {
  const { target, damage } = context.before.get('settings/exchange').data.exchange;
  const { character, counters } = findTarget(context, target) ?? {};
  if (!character || !damage) return;
  const poolIds = listPoolCounters(character).map(({ id }) => id);
  const layers = [
    ...counters.filter(({ id }) => poolIds.includes(id)),
    ...['mdc', 'sdc'].flatMap((layerKind) =>
      counters.filter(({ kind, partOf }) => kind === layerKind && !partOf),
    ),
  ];
  const counter =
    layers.find((layer) => layer.getRemaining() > 0) ?? findKind(counters, 'hitPoints');
  const amount = isHalved ? Math.floor(damage.amount / 2) : damage.amount;
  const sdcAmount = damage.isMega ? amount * SDC_PER_MEGA_DAMAGE : amount;
  applyHit(
    counters,
    counter,
    counter.kind === 'mdc' ? Math.floor(sdcAmount / SDC_PER_MEGA_DAMAGE) : sdcAmount,
  );
}

function changeCounters(context, { target, operation }) {
  const { ledger, before } = context;
  const { key, character, counters } = findTarget(context, target) ?? {};
  if (!character) return;
  const findCounter = (id) => counters.find((counter) => counter.id === id);
  const { type, amount = Number.POSITIVE_INFINITY, counterId, request, formId } = operation;
  const counter = findCounter(counterId);
  if (type === 'rest')
    for (const formId of [null, ...character.forms.map(({ id }) => id)])
      for (const id of operation.counterIds) ledger.delete(toPath(key, formId, id));
  else if (request?.kind === 'move' && request.id === INITIATIVE_ID) {
    // In a running fight, an initiative roll changes only the turn order.
    const isInRunningFight =
      getFight(before).melee && listCombatants(context).some(({ id }) => id === target.id);
    if (!isInRunningFight) startOwnMelee(context, { target });
  } else if (type === 'roll')
    for (const cost of buildCombatRoll(character, request)?.costs ?? [])
      findCounter(cost.counterId)?.spend(cost.amount);
  else if (type === 'switchForm') {
    const [from, to] = [counters, listCounters(ledger, key, { ...character, formId })].map((list) =>
      findKind(list, 'actions'),
    );
    ledger.set(to.path, ledger.get(from.path) ?? 0);
  } else if (!counter) return;
  else if (type === 'set') counter.spend(counter.getRemaining() - amount);
  else if (type === 'restore')
    counter.spend(-Math.min(amount, Math.max(0, counter.max - counter.getRemaining())));
  else applyHit(counters, counter, amount);
}

const getFight = (records) => records.get('settings/fight')?.data ?? { melee: 0, foeIds: [] };

function listCombatants({ ledger, before }) {
  const keys = [
    ...(before.get('settings/partyIds')?.data ?? []).map((id) => `characters/${id}`),
    ...getFight(before).foeIds.map((id) => `foes/${id}`),
  ];
  return keys
    .filter((key) => before.get(key)?.deleted === false)
    .map((key) => ({
      id: before.get(key).id,
      counters: listCounters(ledger, key, before.get(key).data),
    }));
}

function restoreActions(context) {
  for (const { counters } of listCombatants(context))
    context.ledger.delete(findKind(counters, 'actions').path);
}

const restoreActionsInNewMelee = (context) =>
  getFight(context.after).melee > getFight(context.before).melee && restoreActions(context);

/**
 * By action type. A rule receives the `ledger` to change, and the records `before` and `after` its
 * command. An action that is not listed must move no counter.
 */
export const COUNTER_RULES = {
  changeCounters,
  takeDamage,
  startOwnMelee,
  // An effect that is renewed has a full pool.
  startEffect(context, { target, effect }) {
    const key = findTarget(context, target)?.key;
    if (key) context.ledger.delete(toPath(key, null, toPoolCounterId(effect)));
  },
  startMelee: restoreActions,
  endFight: restoreActions,
  setRolledInitiatives: restoreActionsInNewMelee,
  advanceTurn(context, { isPass }) {
    const { turn, actedIds = [] } = getFight(context.before);
    const counters = listCombatants(context).find(({ id }) => id === turn?.id)?.counters;
    const actions = counters && findKind(counters, 'actions');
    const isStanding = counters && findKind(counters, 'hitPoints').getRemaining() > 0;
    if (isStanding && !isPass && !actedIds.includes(turn.id)) actions.spend(1);
    restoreActionsInNewMelee(context);
  },
  saveCharacter: ({ ledger }, { character }) => replaceCounters(ledger, character),
  updateFromLink({ ledger, before }, { linked, takesWounds }) {
    const key = `characters/${linked.id}`;
    const localPaths = before.has(key) ? new Map(listSpent(key, before.get(key).data)) : new Map();
    for (const [path, spent] of listSpent(key, linked))
      if (takesWounds || !localPaths.has(path)) ledger.set(path, spent);
  },
  restoreBackup({ ledger, before, after }, { backup }) {
    for (const { id, data, deleted } of backup.characters)
      if (!id.includes('@') && !(deleted && before.has(`characters/${id}`)))
        replaceCounters(ledger, data);
    for (const { id, data } of backup.foes)
      if (!before.has(`foes/${id}`) && after.has(`foes/${id}`))
        for (const [path, spent] of listSpent(`foes/${id}`, data)) ledger.set(path, spent);
  },
};
