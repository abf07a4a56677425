import { getSelectionName } from '../../core/advancement/training';
import { ATTRIBUTE_NAMES, ATTRIBUTES } from '../../core/character/attribute';
import type { Character, Form, Rules } from '../../core/character/character';
import { GEAR_LIST_NAMES, type Gear } from '../../core/character/gear';
import type { RollRequest } from '../../core/character/roll-request';
import type { Skill } from '../../core/character/skill';
import { DEFAULT_RANGED_HIT_TARGET } from '../../core/fight/exchange';
import { findById } from '../../core/id';
import { buildSkillCheck } from '../../core/rating/checks';
import { formatSigned } from '../../core/rating/term';
import { computeBookRating } from '../../core/rules/by-the-book';
import { SWITCH_DESCRIPTIONS } from '../../core/rules/switch-descriptions';
import { SWITCH_IDS } from '../../core/rules/switches';
import { formatCount } from '../controls/formatting';

/**
 * One comparable field. `text` is displayed, and `data` holds underlying values that are compared
 * but not displayed.
 */
export type DisplayField = {
  id: string;
  label: string;
  text: string;
  data?: unknown;
  names?: string[];
  owner?: string;
};

const createField = (label: string, value: string | number, data?: unknown): DisplayField => ({
  id: label,
  label,
  text: `${value}`,
  data,
});

const createListField = (label: string, names: string[], data?: unknown): DisplayField => ({
  ...createField(label, names.join(', '), data),
  names,
});

/** Creates a field for each of `items`. Fields are matched by id, so a rename is one difference. */
const createItemFields = <NamedItem extends { id: string; name: string }>(
  kind: string,
  items: NamedItem[],
  formatItem: (item: NamedItem) => string,
) =>
  items.map(
    (item): DisplayField => ({
      ...createField(item.name, formatItem(item), item),
      id: `${kind} ${item.id}`,
    }),
  );

/** Scopes `fields` to a weapon or a form. Renaming `owner` does not count as a change to them. */
const withOwner = (owner: { id: string; name: string }, fields: DisplayField[]) =>
  fields.map(
    (field): DisplayField => ({
      ...field,
      id: `${owner.id} ${field.id}`,
      owner: `${owner.name}: ${field.owner ?? ''}`,
    }),
  );

export const formatSkillRatings = (character: Character, skill: Skill) =>
  skill.parts.map((part) => `${computeBookRating(character, skill, part)}%`).join(' / ');

function getPinName(character: Character, pin: RollRequest) {
  const gear = [character, ...character.forms].flatMap((owner) =>
    GEAR_LIST_NAMES.flatMap<{ id: string; name: string }>((kind) => owner[kind]),
  );
  return buildSkillCheck(character, pin)?.label ?? findById(gear, pin.id)?.name ?? pin.kind;
}

export const listRuleFields = (rules: Rules): DisplayField[] => [
  ...SWITCH_IDS.map((id) =>
    createField(SWITCH_DESCRIPTIONS[id].name, rules.enabled.includes(id) ? 'on' : 'off'),
  ),
  createField('A gun or bow hits on', rules.rangedHitTarget ?? DEFAULT_RANGED_HIT_TARGET),
  createListField('The GM’s own picks', rules.ownPicks),
  createListField('The static skills', rules.staticSkills),
  createListField(
    'The common skills',
    rules.commonSkills.map(({ name }) => name),
    rules.commonSkills,
  ),
];

function listGearFields(character: Character, gear: Gear): DisplayField[] {
  const counters = [gear, character, ...character.forms].flatMap((owner) => owner.counters);
  const getCounterName = (id: string | null) => findById(counters, id)?.name;
  const joinParts = (...parts: unknown[]) => parts.filter(Boolean).join(', ');
  return [
    ...createItemFields('move', gear.moves, ({ bonus }) => formatSigned(bonus)),
    ...gear.weapons.flatMap(({ fireModes, ...weapon }) => [
      ...createItemFields('weapon', [weapon], ({ damage, kind, ammoId, fireModeId, pairedId }) =>
        joinParts(
          damage || 'held',
          kind,
          getCounterName(ammoId),
          findById(fireModes, fireModeId)?.name,
          pairedId && 'paired',
        ),
      ),
      ...withOwner(
        weapon,
        createItemFields('way', fireModes, ({ bonus, damage, shots, actions }) =>
          joinParts(
            formatSigned(bonus),
            damage,
            formatCount(shots, 'shot'),
            actions !== 1 && formatCount(actions, 'action'),
          ),
        ),
      ),
    ]),
    ...createItemFields(
      'power',
      gear.powers,
      ({ dice, cost, counterId, strike, percent, saveAgainst, effect, extraRolls = [] }) =>
        joinParts(
          dice,
          cost !== 0 && `costs ${cost ?? 'any'} ${getCounterName(counterId) ?? ''}`.trim(),
          strike !== null && `${formatSigned(strike)} to strike`,
          percent !== null && `${percent}%`,
          saveAgainst !== null && `save ${saveAgainst}`,
          effect,
          ...extraRolls.map((roll) => `${roll.name} ${roll.dice || `${roll.percent ?? 0}%`}`),
        ) || 'known',
    ),
    ...createItemFields('counter', gear.counters, ({ kind, max, spent, armourRating }) =>
      joinParts(
        kind === 'tally' ? `${max - spent}` : `${max - spent} of ${max}`,
        armourRating !== null && `A.R. ${armourRating}`,
      ),
    ),
    ...createItemFields('chance', gear.chances, ({ percent }) => `${percent}%`),
  ];
}

/** Lists only the fields that `form` overrides. */
const listFormFields = (character: Character, form: Form): DisplayField[] => [
  { ...createField(form.name, 'a form'), id: `form ${form.id}` },
  ...withOwner(
    form,
    [
      ...ATTRIBUTES.map((id) => createField(ATTRIBUTE_NAMES[id], form.attributes[id] ?? '')),
      createField('Perception', form.perception === null ? '' : formatSigned(form.perception)),
      createField('Damage bonus', form.damageBonus === null ? '' : formatSigned(form.damageBonus)),
      createField(
        'Skills',
        form.skillBonuses
          .map(({ to, amount }) => `${to === '*' ? 'all' : to} ${formatSigned(amount)}%`)
          .join(', '),
      ),
      ...listGearFields(character, form),
    ].filter(({ text }) => text),
  ),
];

export const listCharacterFields = (character: Character): DisplayField[] => [
  createField('Name', character.name),
  createField('Class', character.className),
  createField('Level', character.level, character.levels),
  ...ATTRIBUTES.map((id) =>
    createField(ATTRIBUTE_NAMES[id], character.attributes[id] ?? 'unknown'),
  ),
  createField('Perception', formatSigned(character.perception)),
  createField('Damage bonus', formatSigned(character.damageBonus)),
  ...createItemFields(
    'skill',
    character.skills,
    (skill) => formatSkillRatings(character, skill) || 'known',
  ),
  createListField(
    'Categories',
    character.training?.selections.map((selection) => getSelectionName(character, selection)) ?? [],
    character.training,
  ),
  ...listGearFields(character, character),
  ...character.forms.flatMap((form) => listFormFields(character, form)),
  createField('Form', findById(character.forms, character.formId)?.name ?? character.plainFormName),
  createField('Name when no form is on', character.forms.length ? character.plainFormName : ''),
  createField(
    'Notes',
    character.notes && formatCount(character.notes.match(/\S+/g)?.length ?? 0, 'word'),
    character.notes,
  ),
  createListField(
    'Pins',
    character.pins.map((pin) => getPinName(character, pin)),
    character.pins,
  ),
  ...listRuleFields(character.rules),
];
