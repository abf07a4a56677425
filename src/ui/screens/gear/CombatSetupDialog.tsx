import { GEAR_LIST_NAMES } from '../../../core/character/gear';
import { addForm, addGear } from '../../../core/character/gear-edits';
import { createWeapon } from '../../../core/character/gear-factories';
import { findById } from '../../../core/id';
import type { CharacterHandle } from '../../../state/editing';
import { AddByName } from '../../controls/AddByName';
import { Button } from '../../controls/Button';
import { Dialog } from '../../controls/Dialog';
import { NumberField } from '../../controls/Fields';
import { ListItem } from '../../controls/Lists';
import { openScreen } from '../../navigation';
import { GearSections } from './GearSections';

/** A start that the player can rename, and give other dice. */
const PUNCH = createWeapon('Punch', { kind: 'melee', damage: '1D4' });

export function CombatSetupDialog({ subject }: { subject: CharacterHandle }) {
  const { forms, damageBonus } = subject.character;
  const openFormEditor = (id?: string) => id && openScreen('gear', { subject, list: 'forms', id });
  return (
    <Dialog title="Set up combat" isTall>
      <GearSections subject={subject} formId={null}>
        <NumberField
          label="Damage bonus"
          value={damageBonus}
          onChange={(damageBonus) => subject.edit((previous) => ({ ...previous, damageBonus }))}
        />
      </GearSections>
      <Button
        disabled={!!findById(subject.character.weapons, PUNCH.id)}
        onClick={() =>
          subject.edit(
            (previous) => addGear(previous, null, { list: 'weapons', item: PUNCH }).character,
          )
        }
      >
        Add an unarmed blow
      </Button>
      <h3>Forms</h3>
      <div class="list">
        {forms.map((form) => (
          <ListItem
            key={form.id}
            title={form.name}
            detail={GEAR_LIST_NAMES.flatMap((list) => form[list].map(({ name }) => name)).join(
              ', ',
            )}
            onClick={() => openFormEditor(form.id)}
          />
        ))}
      </div>
      <AddByName
        label="A suit, vehicle or shape"
        existingNames={forms.map(({ name }) => name)}
        onAdd={(name) =>
          openFormEditor(
            subject.edit((previous) => addForm(previous, name))?.after.forms.at(-1)?.id,
          )
        }
      />
    </Dialog>
  );
}
