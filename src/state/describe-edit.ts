import { isEqual } from 'es-toolkit';
import type { Character } from '../core/character/character';
import { findById } from '../core/id';

type Named = { id: string; name: string };

/** Checked in this order, since an edit of an early field may also change the skills. */
const LEADING_FIELDS = {
  name: 'name',
  className: 'class',
  level: 'level',
  rules: 'rules',
  attributes: 'attributes',
  notes: 'notes',
};
const OTHER_FIELDS = {
  pins: 'pin',
  training: 'categories',
  perception: 'Perception',
  damageBonus: 'damage bonus',
};

/** A weapon or power comes after the counter that is added and removed with it. */
const GEAR_LISTS = ['chances', 'moves', 'counters', 'powers', 'weapons'] as const;

const listNamedItems = (character: Character): Named[][] => [
  character.skills,
  ...GEAR_LISTS.map((list) =>
    [character, ...character.forms].flatMap<Named>((owner) => owner[list]),
  ),
  character.forms,
];

function describeItemEdit(before: Named[][], after: Named[][]) {
  const findMissing = (lists: Named[][], others: Named[][]) =>
    lists
      .toReversed()
      .flatMap((list, index) =>
        list.filter(({ id }) => !findById(others.at(-1 - index) ?? [], id)),
      )[0];
  const [added, removed] = [findMissing(after, before), findMissing(before, after)];
  if (added) return `adding ${added.name}`;
  if (removed) return `removing ${removed.name}`;
  const oldItems = before.flat();
  const changed = after.flat().find((item, index) => !isEqual(item, oldItems[index]));
  return changed && `edit of ${changed.name}`;
}

/** The label of the step that turns `before` into `after`, such as "edit of Prowl". */
export function describeEdit(before: Character, after: Character) {
  const describeField = (names: Partial<Record<keyof Character, string>>) => {
    const field = (Object.keys(names) as (keyof Character)[]).find(
      (key) => !isEqual(before[key], after[key]),
    );
    return field && `change of ${names[field]}`;
  };
  return (
    describeField(LEADING_FIELDS) ??
    describeItemEdit(listNamedItems(before), listNamedItems(after)) ??
    describeField(OTHER_FIELDS) ??
    'edit'
  );
}
