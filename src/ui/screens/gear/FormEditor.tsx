import { ATTRIBUTE_NAMES, ATTRIBUTES } from '../../../core/character/attribute';
import { type Form, getSkillName } from '../../../core/character/character';
import { findById, updateById, withoutId } from '../../../core/id';
import type { CharacterHandle } from '../../../state/editing';
import { BonusListEditor } from '../../components/BonusListEditor';
import { TextField } from '../../controls/Fields';
import { createFieldRenderers } from './field-renderers';
import { GearEditorFrame, MissingItemDialog } from './GearEditorFrame';
import { GearSections } from './GearSections';

export function FormEditor({ subject, id }: { subject: CharacterHandle; id: string }) {
  const { character } = subject;
  const form = findById(character.forms, id);
  if (!form) return <MissingItemDialog />;
  const updateForm = (patch: Partial<Form>) =>
    subject.edit((previous) => ({ ...previous, forms: updateById(previous.forms, id, patch) }));
  const { renderOptionalNumberField } = createFieldRenderers(form, updateForm);
  const attributeFields = createFieldRenderers(form.attributes, (patch) =>
    updateForm({ attributes: { ...form.attributes, ...patch } }),
  );
  return (
    <GearEditorFrame
      subject={subject}
      item={form}
      siblings={character.forms}
      onRename={(name) => updateForm({ name })}
      removeItem={(previous) => ({ ...previous, forms: withoutId(previous.forms, id) })}
    >
      <TextField
        label="Name when no form is on"
        placeholder="On foot, Facade…"
        value={character.plainFormName}
        onChange={(plainFormName) => subject.edit((previous) => ({ ...previous, plainFormName }))}
      />
      <p class="muted">Give only what differs in this form, as totals. The rest is shared.</p>
      <GearSections subject={subject} formId={id}>
        {renderOptionalNumberField('damageBonus', 'Damage bonus', {
          placeholder: `${character.damageBonus}`,
        })}
      </GearSections>
      <h3>Attributes</h3>
      <div class="field-tiles gear-tiles">
        {ATTRIBUTES.map((key) =>
          attributeFields.renderOptionalNumberField(key, ATTRIBUTE_NAMES[key], {
            min: 0,
            placeholder: `${character.attributes[key] ?? '?'}`,
          }),
        )}
        {renderOptionalNumberField('perception', 'Perception', {
          placeholder: `${character.perception}`,
        })}
      </div>
      <BonusListEditor
        label="Skill bonuses"
        bonuses={form.skillBonuses}
        skillKeys={[
          '*',
          ...character.skills.flatMap(({ key, parts }) => (parts.length ? key : [])),
        ]}
        getLabel={(key) => (key === '*' ? 'All skills' : getSkillName(character, key))}
        onChange={(skillBonuses) => updateForm({ skillBonuses })}
      />
    </GearEditorFrame>
  );
}
