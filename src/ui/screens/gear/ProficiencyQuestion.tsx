import type { Weapon } from '../../../core/character/gear';
import { updateGearItem } from '../../../core/character/gear-edits';
import { isProficiency } from '../../../core/character/skill';
import {
  needsProficiencyChoice,
  toProficiencyPatch,
} from '../../../core/combat/proficiency-matching';
import { Button } from '../../controls/Button';
import type { GearOwner } from './gear-owner';

/** Asks for the W.P. of `weapon`. Renders nothing once it has one, or the player chose none. */
export function ProficiencyQuestion({ subject, formId, weapon }: GearOwner & { weapon: Weapon }) {
  if (!needsProficiencyChoice(subject.character, weapon)) return null;
  const options = [
    ...subject.character.skills.filter(isProficiency),
    { id: null, name: 'No W.P.' },
  ];
  const setProficiency = (id: string | null) =>
    subject.edit((previous) =>
      updateGearItem(previous, formId, 'weapons', weapon.id, toProficiencyPatch(id)),
    );
  return (
    <div class="panel stack">
      <b role="status">Which W.P. does {weapon.name} use?</b>
      <div class="pairs">
        {options.map(({ id, name }) => (
          <Button key={id} onClick={() => setProficiency(id)}>
            {name}
          </Button>
        ))}
      </div>
    </div>
  );
}
