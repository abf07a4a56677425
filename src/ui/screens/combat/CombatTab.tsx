import type { Character } from '../../../core/character/character';
import { isProficiency } from '../../../core/character/skill';
import { createActiveCharacterHandle } from '../../../state/editing';
import { app } from '../../app';
import { CombatPanel } from '../../components/fight/CombatPanel';
import { formatProficiencyBonuses } from '../../components/ProficiencyPicks';
import { PickReminder } from '../../components/Reminders';
import { ListItem } from '../../controls/Lists';
import { openScreen } from '../../navigation';
import { activeCharacter } from '../../session';

const openProficiencies = () => openScreen('proficiencies');

export function CombatTab({ character }: { character: Character }) {
  if (!activeCharacter.peek()) return null;
  const subject = createActiveCharacterHandle(app);
  const proficiencies = character.skills
    .filter(isProficiency)
    .map((skill) => ({ skill, bonuses: formatProficiencyBonuses(character, skill) }));
  const namesWithoutBonuses = proficiencies
    .flatMap(({ skill, bonuses }) => (bonuses ? [] : skill.name))
    .join(', ');
  return (
    <>
      <CombatPanel subject={subject} />
      <div class="list reminders">
        <PickReminder subject={subject} />
      </div>
      <div class="list">
        {proficiencies
          .filter(({ bonuses }) => bonuses)
          .map(({ skill, bonuses }) => (
            <ListItem
              key={skill.id}
              title={skill.name}
              detail={bonuses}
              value="›"
              onClick={openProficiencies}
            />
          ))}
        {namesWithoutBonuses && (
          <ListItem title={namesWithoutBonuses} value="›" onClick={openProficiencies} />
        )}
      </div>
    </>
  );
}
