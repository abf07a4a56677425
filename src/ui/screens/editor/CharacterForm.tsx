import { listBasicSkillOffers } from '../../../catalog/basic-skills';
import { addPickedSkill } from '../../../catalog/native-language';
import { ATTRIBUTE_NAMES, ATTRIBUTES } from '../../../core/character/attribute';
import type { Character } from '../../../core/character/character';
import type { Skill } from '../../../core/character/skill';
import { MAX_LEVEL } from '../../../core/limits';
import { sortByText } from '../../../core/lists';
import { formatSigned } from '../../../core/rating/term';
import { computeBookRating } from '../../../core/rules/by-the-book';
import type { CharacterHandle } from '../../../state/editing';
import { formatSkillRatings } from '../../components/character-fields';
import { NumberTiles } from '../../components/NumberTiles';
import { SkillLineInput } from '../../components/SkillLineInput';
import { ValidationWarnings } from '../../components/ValidationWarnings';
import { Button } from '../../controls/Button';
import { NumberField, OptionalNumberField, TextField } from '../../controls/Fields';
import { GrowingTextArea } from '../../controls/GrowingTextArea';
import { AfterPaint } from '../../controls/incremental-render';
import { ListItem } from '../../controls/Lists';
import { openScreen } from '../../navigation';
import '../../components/character-form.css';

const formatCombatSummary = ({ counters, moves, weapons, powers, chances, forms }: Character) =>
  [
    ...counters.map(({ name, max }) => `${name} ${max}`),
    ...moves.map(({ name, bonus }) => `${name} ${formatSigned(bonus)}`),
    ...weapons.map(({ name, damage }) => `${name} ${damage}`.trim()),
    ...[...powers, ...chances, ...forms].map(({ name }) => name),
  ].join(', ');

export function CharacterForm({ subject }: { subject: CharacterHandle }) {
  const { character } = subject;
  const basicSkillOffers = listBasicSkillOffers(character);
  const updateCharacter = (patch: Partial<Character>) =>
    subject.edit((previous) => ({ ...previous, ...patch }));
  const openSkillEditor = (skillId: string) => openScreen('skill', { subject, skillId });
  const handlePickSkill = (skill: Skill) =>
    subject.edit((previous) => addPickedSkill(previous, skill));
  return (
    <>
      <div class="field-tiles">
        <TextField
          label="Name"
          value={character.name}
          onChange={(name) => updateCharacter({ name })}
        />
        <NumberField
          label="Level"
          min={1}
          max={MAX_LEVEL}
          value={character.level}
          onChange={(level) => updateCharacter({ level })}
        />
        <TextField
          label="Class"
          value={character.className}
          onChange={(className) => updateCharacter({ className })}
        />
        <NumberField
          label="Perception bonus"
          value={character.perception}
          onChange={(perception) => updateCharacter({ perception })}
        />
        {ATTRIBUTES.map((attribute) => (
          <OptionalNumberField
            key={attribute}
            label={ATTRIBUTE_NAMES[attribute]}
            min={0}
            placeholder="?"
            value={character.attributes[attribute]}
            onChange={(value) =>
              updateCharacter({ attributes: { ...character.attributes, [attribute]: value } })
            }
          />
        ))}
      </div>
      <ValidationWarnings character={character} />
      <div class="row">
        <h3 class="grow">Skills, by the book</h3>{' '}
        <Button
          class="plain"
          onClick={() =>
            openScreen('skillPicker', {
              owner: subject,
              onPick: handlePickSkill,
              onOpen: openSkillEditor,
            })
          }
        >
          Add a skill
        </Button>
      </div>
      <SkillLineInput subject={subject} />
      {basicSkillOffers.length > 0 && (
        <div class="list">
          {basicSkillOffers.map(({ skill, source }) => (
            <ListItem
              key={skill.key}
              title={`${skill.name} ${formatSkillRatings(character, skill)}`}
              detail={`Comes with ${source.name}`}
              value="Add"
              onClick={() => handlePickSkill(skill)}
            />
          ))}
        </div>
      )}
      <NumberTiles rows={sortByText(character.skills, ({ name }) => name)}>
        {(skill) => (
          <Button
            key={skill.id}
            class="tile"
            style={`--share:${skill.parts[0] ? computeBookRating(character, skill, skill.parts[0]) : 0}%`}
            onClick={() => openSkillEditor(skill.id)}
          >
            <span>{skill.name}</span> <b>{formatSkillRatings(character, skill)}</b>
          </Button>
        )}
      </NumberTiles>
      <AfterPaint
        render={() => (
          <>
            <h3>Notes</h3>
            <GrowingTextArea
              maxHeight="50dvh"
              aria-label="Notes"
              placeholder="Gear, debts, anything to remember"
              value={character.notes}
              onInput={({ currentTarget }) => updateCharacter({ notes: currentTarget.value })}
            />
            <h3>Combat</h3>
            <div class="list">
              <ListItem
                title="Set up combat"
                detail={formatCombatSummary(character)}
                onClick={() => openScreen('combatSetup', { subject })}
              />
            </div>
          </>
        )}
      />
    </>
  );
}
