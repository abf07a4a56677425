import { isEqual, pick } from 'es-toolkit';
import { findById } from '../id';
import type { Character } from './character';
import type { Gear } from './gear';
import { removeDanglingReferences } from './references';

// Compares and merges two revisions of one character, such as the local one and one from a link or
// backup.

const resetGearPlayState = ({ counters, weapons }: Gear) => ({
  counters: counters.map((counter) => ({ ...counter, spent: 0 })),
  weapons: weapons.map((weapon) => ({ ...weapon, fireModeId: null, isAimed: false })),
});

/** Clears the state that changes in play: spent counters, fire modes, pins and the active form. */
const withoutPlayState = (character: Character) => ({
  ...character,
  ...resetGearPlayState(character),
  forms: character.forms.map((form) => ({ ...form, ...resetGearPlayState(form) })),
  editedAt: 0,
  lineage: [],
  pins: [],
  effects: [],
  restCounterIds: [],
  formId: null,
});

export const isSameSheet = (first: Character, second: Character) =>
  isEqual(withoutPlayState(first), withoutPlayState(second));

function mergeGearPlayState(local: Gear | undefined, linked: Gear, takesWounds: boolean) {
  return {
    counters: linked.counters.map((counter) => ({
      ...counter,
      spent: ((!takesWounds && findById(local?.counters ?? [], counter.id)) || counter).spent,
    })),
    weapons: linked.weapons.map(({ isAimed, ...weapon }) => {
      const source = findById(local?.weapons ?? [], weapon.id) ?? { ...weapon, isAimed };
      return { ...weapon, fireModeId: source.fireModeId, ...(source.isAimed && { isAimed: true }) };
    }),
  };
}

/**
 * Returns `linked` with the local id, fire modes, pins and active form and, unless `takesWounds`,
 * what each counter has spent. Local notes are kept if `linked` has none.
 */
export const mergeLinkedCharacter = (
  local: Character,
  linked: Character,
  takesWounds = false,
): Character =>
  removeDanglingReferences({
    ...linked,
    ...mergeGearPlayState(local, linked, takesWounds),
    forms: linked.forms.map((form) => ({
      ...form,
      ...mergeGearPlayState(findById(local.forms, form.id), form, takesWounds),
    })),
    id: local.id,
    notes: linked.notes || local.notes,
    pins: local.pins,
    formId: local.formId,
    ...pick(local, ['effects', 'restCounterIds']),
  });

/** Pairs each counter of `local` with the one that `linked` has in the same form, if any. */
export const pairCounters = (local: Character, linked: Character) =>
  [local, ...local.forms].flatMap((gear) => {
    const linkedGear = gear === local ? linked : findById(linked.forms, gear.id);
    return gear.counters.map((counter) => ({
      local: counter,
      linked: findById(linkedGear?.counters ?? [], counter.id),
    }));
  });
