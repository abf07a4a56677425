import {
  withChoice,
  withNewSkill,
  withoutChoice,
  withoutNewSkill,
} from '../../../core/advancement/level-offer';
import { applyLevelUp, canLearnSkill } from '../../../core/advancement/level-up';
import { filterChoicesByKind } from '../../../core/character/levels';
import { findById, updateById } from '../../../core/id';
import { sortByText } from '../../../core/lists';
import type { CharacterHandle } from '../../../state/editing';
import { getOrCreateLevelDraft, saveLevelDraft } from '../../../state/level-drafts';
import { app } from '../../app';
import { Button } from '../../controls/Button';
import { NumberField } from '../../controls/Fields';
import { ListItem, RemoveButton } from '../../controls/Lists';
import { AddSelect } from '../../controls/ToggleGroup';
import { openScreen } from '../../navigation';
import type { LevelUpSectionProps } from './section-props';

/**
 * The picker outlives this render, so its callbacks re-read the character and the draft on each
 * call.
 */
const openNewSkillPicker = (subject: CharacterHandle) =>
  openScreen('skillPicker', {
    owner: {
      get character() {
        return applyLevelUp(subject.character, getOrCreateLevelDraft(app, subject.character));
      },
    },
    only: (skill) => canLearnSkill(subject.character, skill),
    onPick(skill) {
      const { character } = subject;
      saveLevelDraft(
        app,
        character,
        withNewSkill(character, getOrCreateLevelDraft(app, character), skill),
      );
    },
  });

export function NewSkills({ subject, offer, onDraftChange }: LevelUpSectionProps) {
  const { after, draft, skillsToTakeAgain } = offer;
  const getLabel = (id: string) => findById(after.skills, id)?.name ?? '';
  return (
    <>
      <h3>New at this level</h3>
      <div class="list">
        {draft.newSkills.map(({ id, name, parts, classBonus }) => (
          <ListItem key={id} title={name} detail={parts.length ? 'New. Its class bonus:' : 'New'}>
            {parts.length > 0 && (
              <NumberField
                label={`Class bonus of ${name}`}
                caption="Class bonus"
                value={classBonus}
                onChange={(classBonus) =>
                  onDraftChange({
                    ...draft,
                    newSkills: updateById(draft.newSkills, id, { classBonus }),
                  })
                }
              />
            )}
            <RemoveButton name={name} onClick={() => onDraftChange(withoutNewSkill(offer, id))} />
          </ListItem>
        ))}
        {filterChoicesByKind(draft.choices, 'specialize').map((choice, index) => (
          <ListItem key={index} title={getLabel(choice.skillId)} detail="An extra selection">
            <RemoveButton
              name={getLabel(choice.skillId)}
              onClick={() => onDraftChange(withoutChoice(draft, choice))}
            />
          </ListItem>
        ))}
      </div>
      <div class="row even">
        <Button onClick={() => openNewSkillPicker(subject)}>Learn a skill</Button>
        <AddSelect
          label="Take a skill again"
          prompt="Take again…"
          names={sortByText(skillsToTakeAgain, ({ name }) => name).map(({ id }) => id)}
          getLabel={getLabel}
          onAdd={(skillId) => onDraftChange(withChoice(draft, { kind: 'specialize', skillId }))}
        />
      </div>
    </>
  );
}
