import { isEqual, omit } from 'es-toolkit';
import { findById, hashNameToId } from '../id';
import { listSelections } from '../rules/skill-categories';
import type { Character } from './character';
import type { Gear, GearListName } from './gear';
import type { CategorySelection, LevelChoice } from './levels';
import type { RollRequest } from './roll-request';
import { findByKey } from './skill';
import { STANDARD_MOVES } from './standard-moves';

const GEAR_LIST_BY_KIND: Partial<Record<RollRequest['kind'], GearListName>> = {
  move: 'moves',
  weapon: 'weapons',
  power: 'powers',
  chance: 'chances',
  counter: 'counters',
};

const collectIds = (items: { id: string }[]) => new Set(items.map(({ id }) => id));

type ValidIds = Record<'skillIds' | 'counterIds' | 'weaponIds', Set<string>>;

function removeDanglingGearReferences(gear: Gear, { skillIds, counterIds, weaponIds }: ValidIds) {
  const keepValidId = (ids: Set<string>, id: string | null) =>
    id !== null && ids.has(id) ? id : null;
  return {
    weapons: gear.weapons.map((weapon) => ({
      ...(weapon.pairedId === undefined || weaponIds.has(weapon.pairedId)
        ? weapon
        : omit(weapon, ['pairedId'])),
      proficiencyId: keepValidId(skillIds, weapon.proficiencyId),
      ammoId: keepValidId(counterIds, weapon.ammoId),
      fireModeId: keepValidId(collectIds(weapon.fireModes), weapon.fireModeId),
    })),
    powers: gear.powers.map((power) => ({
      ...power,
      counterId: keepValidId(counterIds, power.counterId),
    })),
    counters: gear.counters.map((counter) => ({
      ...counter,
      partOf: keepValidId(counterIds, counter.partOf),
    })),
  };
}

/**
 * Removes every pin, level choice and reference whose target no longer exists. Runs after every
 * edit.
 */
export function removeDanglingReferences(character: Character): Character {
  const { forms, training } = character;
  // Common skills count even while their rule is disabled, so that toggling a rule never loses
  // data.
  const allSkills = [...character.skills, ...character.rules.commonSkills];
  const skillIds = collectIds(allSkills);
  const partIds = collectIds(allSkills.flatMap((skill) => skill.parts));
  const collectGearIds = (list: GearListName) =>
    collectIds([character, ...forms].flatMap<{ id: string }>((gear) => gear[list]));
  const validIds = {
    skillIds,
    counterIds: collectGearIds('counters'),
    weaponIds: collectGearIds('weapons'),
  };
  const hasTradedSdc = listSelections(character).some(
    ({ kind, id }) => kind === 'trade' && id === 'sdc',
  );

  function isPinnable({ kind, id }: RollRequest) {
    if (kind === 'move' && findById(STANDARD_MOVES, id)) return true;
    // An S.D.C. trade displays a counter that is not stored until its first use.
    if (kind === 'counter' && id === hashNameToId('S.D.C.') && hasTradedSdc) return true;
    const list = GEAR_LIST_BY_KIND[kind];
    return list ? collectGearIds(list).has(id) : kind !== 'skill' || partIds.has(id);
  }
  const isSelectable = ({ kind, id }: CategorySelection) => kind !== 'language' || skillIds.has(id);
  function isChoiceValid(choice: LevelChoice) {
    if (choice.kind === 'points') return partIds.has(choice.partId);
    if (choice.kind === 'selection') return isSelectable(choice.selection);
    if (choice.kind !== 'raise') return skillIds.has(choice.skillId);
    const gear = choice.formId === null ? character : findById(forms, choice.formId);
    return (
      !!gear && (choice.stat === 'damageBonus' || collectIds(gear[choice.stat]).has(choice.id))
    );
  }

  const cleaned = {
    ...removeDanglingGearReferences(character, validIds),
    forms: forms.map((form) => ({
      ...form,
      ...removeDanglingGearReferences(form, validIds),
    })),
    formId: findById(forms, character.formId)?.id ?? null,
    pins: character.pins.filter(isPinnable),
    levels: character.levels.map((gain) => ({
      ...gain,
      choices: gain.choices.filter(isChoiceValid),
    })),
    training: training && {
      ...training,
      // Proposed class skills must be in the skill list. Those that the player entered need not be.
      classSkills: training.classSkills.filter(
        ({ key }) => !training.proposed || findByKey(character.skills, key),
      ),
      selections: training.selections.filter(isSelectable),
    },
  };
  const result = { ...character, ...cleaned };
  return isEqual(result, character) ? character : result;
}
