import { useState } from 'preact/hooks';
import { findGearOwnerId } from '../../../core/character/gear-owners';
import type { ScreenProps } from '../../navigation';
import { FormEditor } from './FormEditor';
import { GearItemEditor } from './GearItemEditor';

/** Shows the editor of a form, or of the gear item that `id` refers to in the active form. */
export function GearEditor({ subject, list, id }: ScreenProps['gear']) {
  // `formId` is fixed at mount, so the same item stays open if another tab switches the active
  // form.
  const [formId] = useState(list === 'forms' ? id : findGearOwnerId(subject.character, list, id));
  return list === 'forms' ? (
    <FormEditor subject={subject} id={id} />
  ) : (
    <GearItemEditor subject={subject} formId={formId} list={list} id={id} />
  );
}
