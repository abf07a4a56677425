import { removeDanglingSkillKeys } from '../../../catalog/dangling-skill-keys';
import { withForeignLanguage, withNativeLanguage } from '../../../catalog/native-language';
import { isLanguage, isProficiency, type Skill } from '../../../core/character/skill';
import {
  createSkillPart,
  enterTotal,
  hasSkillNamed,
  removeSkill,
  updateSkill,
} from '../../../core/character/skill-edits';
import { findById } from '../../../core/id';
import { MAX_LEVEL } from '../../../core/limits';
import { isNative } from '../../../core/rules/native-language';
import type { CharacterHandle } from '../../../state/editing';
import { ProficiencyEditor } from '../../components/ProficiencyEditor';
import { ValidationWarnings } from '../../components/ValidationWarnings';
import { Button } from '../../controls/Button';
import { Switch } from '../../controls/Choices';
import { Dialog } from '../../controls/Dialog';
import { closeDialog } from '../../controls/dialog-stack';
import { NumberField, TextField } from '../../controls/Fields';
import { Disclosure } from '../../controls/Lists';
import { ExtraSelectionFields } from './ExtraSelectionFields';
import { SkillPartForm } from './SkillPartForm';
import { SkillRelationFields } from './SkillRelationFields';

export function SkillEditorDialog({
  subject,
  skillId,
}: {
  subject: CharacterHandle;
  skillId: string;
}) {
  const { character } = subject;
  const skill = findById(character.skills, skillId);
  if (!skill) return <Dialog title="Skill not found">This skill is no longer there.</Dialog>;
  const { name } = skill;
  const patchSkill = (patch: Partial<Skill>) =>
    subject.edit((previous) => updateSkill(previous, skillId, patch));

  function validateName(input: string) {
    if (!input.trim()) return 'A skill needs a name.';
    const isCurrentName = input.trim().toLowerCase() === name.toLowerCase();
    if (!isCurrentName && hasSkillNamed(character, input.trim()))
      return 'Another skill has that name.';
  }

  function handleRemove() {
    closeDialog();
    subject.edit(
      (previous) => removeDanglingSkillKeys(previous, removeSkill(previous, skillId)),
      `${name} was removed.`,
    );
  }

  return (
    <Dialog title={name} isTall>
      <TextField
        label="Skill name"
        commitOnBlur
        value={name}
        validate={validateName}
        onChange={(input) => patchSkill({ name: input.trim() })}
      />
      <div class="pairs">
        <NumberField
          label="Level learned"
          min={1}
          max={MAX_LEVEL}
          value={skill.learnedAt}
          onChange={(learnedAt) => patchSkill({ learnedAt })}
        />
        <NumberField
          label="Class bonus"
          value={skill.classBonus}
          onChange={(classBonus) => patchSkill({ classBonus })}
        />
      </div>
      <ValidationWarnings character={character} />
      {skill.parts.map((part, index) => (
        <SkillPartForm
          key={part.id}
          character={character}
          skill={skill}
          part={part}
          onChange={(updatedPart) => patchSkill({ parts: skill.parts.with(index, updatedPart) })}
          onTotalChange={(total) =>
            patchSkill({ parts: enterTotal(character, skill.parts, index, total) })
          }
          onRemove={() => patchSkill({ parts: skill.parts.toSpliced(index, 1) })}
        />
      ))}
      <ExtraSelectionFields character={character} skill={skill} onChange={patchSkill} />
      {isProficiency(skill) && (
        <ProficiencyEditor character={character} skill={skill} onChange={patchSkill} />
      )}
      {isLanguage(skill) && (
        <div class="list">
          <Switch
            label="Native language"
            isOn={isNative(character, skill)}
            onChange={(isOn) =>
              subject.edit((previous) =>
                (isOn ? withNativeLanguage : withForeignLanguage)(previous, skillId),
              )
            }
          />
        </div>
      )}
      <Disclosure title="How it works with other skills">
        <SkillRelationFields character={character} skill={skill} onChange={patchSkill} />
      </Disclosure>
      <div class="row even">
        <Button
          onClick={() => patchSkill({ parts: [...skill.parts, createSkillPart(character, skill)] })}
        >
          Add a percentage
        </Button>
        <Button class="danger" onClick={handleRemove}>
          Remove skill
        </Button>
      </div>
    </Dialog>
  );
}
