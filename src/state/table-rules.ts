import { computed } from '@preact/signals';
import { isEqual, partition } from 'es-toolkit';
import { BLANK_CHARACTER } from '../catalog/blank-character';
import { withRules } from '../core/advancement/table-rules';
import type { Character, Rules } from '../core/character/character';
import type { Action } from '../store/command';
import { getPartyPlayers } from '../store/fight';
import { getSetting } from '../store/workspace';
import type { App } from './app';
import { dispatch } from './commands';
import { type CharacterHandle, createSavedCharacterHandle } from './editing';
import { getGmRules } from './party-roll';

export function withTableRules(app: App, character: Character) {
  const rules = getSetting(app.store, 'tableRules');
  return rules ? withRules(character, rules) : character;
}

/** The rules of a roll for several. */
export const getTableRules = (app: App) => getGmRules(app) ?? BLANK_CHARACTER.rules;

/** Applies the actions for each of `subjects`, and `tableActions`, as one step in each store that holds one. */
function dispatchForEach(
  app: App,
  subjects: CharacterHandle[],
  toAction: (subject: CharacterHandle) => Action,
  label: string,
  tableActions: Action[] = [],
) {
  const [previewed, stored] = partition(subjects, ({ store }) => store !== app.store);
  return (
    !!dispatch(app, [...tableActions, ...stored.map(toAction)], { label }) &&
    previewed.every((subject) => subject.dispatch([toAction(subject)], { label }))
  );
}

/** Gives `rules` to `subjects`, and any `tableRules` to the table, as one step. Returns false if it was refused. */
export const applyRules = (
  app: App,
  rules: Rules,
  subjects: CharacterHandle[],
  tableRules?: Rules,
  acceptsPicks = false,
) =>
  dispatchForEach(
    app,
    subjects,
    ({ target }) => ({ type: 'setRules', target, rules, acceptsPicks }),
    'change of rules',
    tableRules ? [{ type: 'setSetting', id: 'tableRules', value: tableRules }] : [],
  );

export const acceptProposedPicks = (app: App, subjects: CharacterHandle[]) =>
  dispatchForEach(app, subjects, ({ target }) => ({ type: 'acceptPicks', target }), 'W.P. picks');

/** Whom a change of rules applies to. All but `character` include the table: All roll, foes and new characters. */
export type RulesScope = 'character' | 'party' | 'everyone';

/** A set of rules, and the characters that it is for. Reading either subscribes the component. */
export type RulesHandle = {
  readonly rules: Rules;
  readonly members: CharacterHandle[];
  /** Applies at once. Undefined for rules that are only on offer. */
  update?: (patch: Partial<Rules>) => void;
  /** The offer includes the proposed W.P. picks. */
  acceptsPicks?: boolean;
};

/** Lists `subject`, which may be an unsaved character from a link, and then the other `characters`. */
export const listHandles = (app: App, characters: Character[], subject?: CharacterHandle) => [
  ...(subject && !subject.isDeleted ? [subject] : []),
  ...characters
    .filter(({ id }) => subject?.store !== app.store || id !== subject.target.id)
    .map((character) => createSavedCharacterHandle(app, character)),
];

const isPartyMember = (app: App, { store, target }: CharacterHandle) =>
  store === app.store && getSetting(store, 'partyIds').includes(target.id);

export function listRulesScopes(app: App, subject?: CharacterHandle): RulesScope[] {
  const hasSubject = subject && !subject.isDeleted;
  return [
    ...(hasSubject ? (['character'] as const) : []),
    ...(app.hasParty.value ? (['party'] as const) : []),
    'everyone',
  ];
}

/** With a party, Rules opens on the rules that All roll uses, unless `subject` is outside it and has the same. */
export function getDefaultRulesScope(app: App, subject?: CharacterHandle): RulesScope {
  if (!app.hasParty.value) return subject ? 'character' : 'everyone';
  const isIndependent =
    subject && !isPartyMember(app, subject) && isEqual(subject.character.rules, getTableRules(app));
  return isIndependent ? 'character' : 'party';
}

export function createRulesHandle(
  app: App,
  scope: RulesScope,
  subject?: CharacterHandle,
): RulesHandle {
  // A foe follows the table's rules, and has none of its own to change.
  if (subject?.target.collection === 'foes')
    return { rules: getTableRules(app), members: [subject] };
  const owner = scope === 'character' ? subject : undefined;
  const members = computed(() => {
    if (owner) return listHandles(app, [], owner);
    if (scope === 'everyone') return listHandles(app, app.savedCharacters.value, subject);
    return listHandles(
      app,
      getPartyPlayers(app.store),
      subject && isPartyMember(app, subject) ? subject : undefined,
    );
  });
  const getRules = () => owner?.character.rules ?? getTableRules(app);
  return {
    get rules() {
      return getRules();
    },
    get members() {
      return members.value;
    },
    update(patch) {
      const rules = { ...getRules(), ...patch };
      // Stores a party's current rules, which would otherwise follow those of the active character.
      const keptRules = app.hasParty.value ? getTableRules(app) : undefined;
      applyRules(app, rules, members.value, owner ? keptRules : rules);
    },
  };
}
