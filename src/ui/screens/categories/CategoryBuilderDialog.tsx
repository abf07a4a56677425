import { removeDanglingSkillKeys } from '../../../catalog/dangling-skill-keys';
import {
  addClassSkill,
  addSelection,
  canProposeTraining,
  ensureTraining,
  getCategoryCoverage,
  removeClassSkill,
  removeSelection,
  removeSingleSkill,
  updateClassTraining,
  withBestCover,
  withProposedTraining,
} from '../../../core/advancement/category-builder';
import {
  countEarnedSelections,
  countRemainingSelections,
  getSingleSkillCost,
  isSingleSkill,
} from '../../../core/advancement/training';
import { getSkillName } from '../../../core/character/character';
import { BLANK_SKILL, createSkillFromTemplate } from '../../../core/character/skill-factories';
import { listSelections } from '../../../core/rules/skill-categories';
import type { CharacterHandle } from '../../../state/editing';
import { CategorySelections } from '../../components/CategorySelections';
import { ValidationWarnings } from '../../components/ValidationWarnings';
import { Button } from '../../controls/Button';
import { Dialog } from '../../controls/Dialog';
import { NumberField } from '../../controls/Fields';
import { formatCount } from '../../controls/formatting';
import { Disclosure, IncrementalList, ListItem, RemoveButton } from '../../controls/Lists';
import { openScreen, type ScreenProps } from '../../navigation';

const COUNT_FIELDS = [
  ['classCount', 'Class skills'],
  ['otherCount', 'Other skills'],
  ['secondaryCount', 'Secondary skills'],
  ['languageCount', 'Of those, languages'],
] as const;

const MAX_SKILL_COUNT = 99;

/**
 * Opens the picker with only the class skills and single skills marked as known, not the
 * character's whole skill list.
 */
const openClassSkillPicker = (subject: CharacterHandle) =>
  openScreen('skillPicker', {
    owner: {
      get character() {
        const character = ensureTraining(subject.character);
        const classSkills = character.training.classSkills.map(({ key }) =>
          createSkillFromTemplate(key, BLANK_SKILL),
        );
        return {
          ...character,
          skills: [...classSkills, ...character.skills.filter(isSingleSkill)],
        };
      },
    },
    onPick: (skill) => subject.edit((previous) => addClassSkill(previous, skill)),
  });

export function CategoryBuilderDialog({ subject }: ScreenProps['categories']) {
  const character = ensureTraining(subject.character);
  const { training } = character;
  const { missing, canImprove } = getCategoryCoverage(character);
  const singleSkills = character.skills.filter(isSingleSkill);
  const footer = (
    <b aria-live="polite">
      {countRemainingSelections(character)} of{' '}
      {formatCount(countEarnedSelections(character), 'selection')} left
    </b>
  );
  return (
    <Dialog title="Skill categories" isTall footer={footer}>
      <ValidationWarnings character={character} />
      {training.proposed && training.selections.length > 0 && (
        <p class="muted">
          This is a proposal from your skill list. Change what you like; the list is kept.
        </p>
      )}
      <h3>1. Count what the class gives</h3>
      <div class="panel pairs">
        {COUNT_FIELDS.map(([key, label]) => (
          <NumberField
            key={key}
            label={label}
            min={0}
            max={MAX_SKILL_COUNT}
            value={training[key]}
            onChange={(count) =>
              subject.edit((previous) => updateClassTraining(previous, { [key]: count }))
            }
          />
        ))}
        {character.level > 1 && (
          <NumberField
            label="From earlier levels"
            min={0}
            max={MAX_SKILL_COUNT}
            value={training.earned}
            onChange={(earned) =>
              subject.edit((previous) => updateClassTraining(previous, { earned }))
            }
          />
        )}
      </div>
      <h3>2. Name the class’s own skills</h3>
      <Button onClick={() => openClassSkillPicker(subject)}>Add skills, languages and W.P.s</Button>
      <Disclosure
        title={`Class skills: ${training.classSkills.length - missing.length} of ${training.classSkills.length} covered`}
      >
        <IncrementalList rows={training.classSkills}>
          {(skill) => (
            <ListItem
              key={skill.key}
              title={getSkillName(character, skill.key)}
              detail={
                skill.categories.join(' or ') + (missing.includes(skill) ? ', not covered' : '')
              }
            >
              <RemoveButton
                name={getSkillName(character, skill.key)}
                onClick={() => subject.edit((previous) => removeClassSkill(previous, skill.key))}
              />
            </ListItem>
          )}
        </IncrementalList>
      </Disclosure>
      {canImprove && (
        <Button class="primary" onClick={() => subject.edit(withBestCover)}>
          Reset to the suggested categories
        </Button>
      )}
      <Disclosure
        title={`Languages, alphabets and combat: ${singleSkills.length}, costing ${getSingleSkillCost(character)}`}
      >
        <p class="muted">
          Starting languages and combat skills are free. Each further one, and each alphabet, costs
          a selection.
        </p>
        <IncrementalList rows={singleSkills}>
          {({ id, name }) => (
            <ListItem key={id} title={name}>
              <RemoveButton
                name={name}
                onClick={() =>
                  subject.edit(
                    (previous) =>
                      removeDanglingSkillKeys(previous, removeSingleSkill(previous, id)),
                    `${name} was removed.`,
                  )
                }
              />
            </ListItem>
          )}
        </IncrementalList>
      </Disclosure>
      {canProposeTraining(character) && (
        <Button onClick={() => subject.edit(withProposedTraining, 'A new proposal was made.')}>
          Propose from my skill list
        </Button>
      )}
      <h3>3. Spend the selections</h3>
      <CategorySelections
        character={character}
        chosen={listSelections(character)}
        onAdd={(selection) => subject.edit((previous) => addSelection(previous, selection))}
        onRemove={(selection) => subject.edit((previous) => removeSelection(previous, selection))}
      />
    </Dialog>
  );
}
